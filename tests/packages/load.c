/* usage: load LIBRARY FUNCTION   Binds all that the library imports, and finds the function. */
#include <stdio.h>

#ifdef _WIN32
#include <windows.h>

int main(int count, char** arguments) {
  const HMODULE library = count == 3 ? LoadLibraryA(arguments[1]) : NULL;
  if (library == NULL || GetProcAddress(library, arguments[2]) == NULL) {
    printf("error %lu\n", GetLastError());
    return 1;
  }
  puts("loaded on Windows");
  return !FreeLibrary(library);
}
#else
#include <dlfcn.h>
#include <gnu/libc-version.h>

int main(int count, char** arguments) {
  void* library = count == 3 ? dlopen(arguments[1], RTLD_NOW) : NULL;
  if (library == NULL || dlsym(library, arguments[2]) == NULL) {
    printf("%s\n", dlerror());
    return 1;
  }
  printf("loaded on glibc %s\n", gnu_get_libc_version());
  return dlclose(library);
}
#endif
