/* Macros of Unreal's and of Windows' that take everyday words. Each is harsher than the real one:
 * wherever it expands, the build stops. */
#pragma once

#define check(...) @
#define checkf(...) @
#define verify(...) @
#define ensure(...) @
#define min(...) @
#define max(...) @
#define near @
#define far @
#define small @
#define interface @
#define PI @
#define TEXT(...) @
