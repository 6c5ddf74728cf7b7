# Builds every package, and tries each on Linux, macOS and Windows. A tag v* also drafts a release.
name: Packages
on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:
permissions:
  contents: read
defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-24.04
    container: debian:12
    outputs:
      hash: ${{ steps.hash.outputs.line }}
    steps:
      - run: apt-get update && apt-get install --yes bzip2 ca-certificates git
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: ./dev test
      - run: ./dev dist-check
      - id: hash
        run: echo "line=$(build/bin/same_hash tests/bindings/same_hash.toml)" >>"$GITHUB_OUTPUT"
      - name: Gather
        run: |
          mkdir -p out/packages
          cp build/dist/*.{tar.gz,tgz} out/packages
          cp -r build/dist-libraries out/libraries
          cp -r build/tools/godot-headers out
      - uses: actions/upload-artifact@v4
        with:
          name: built-linux
          path: out

  native:
    needs: linux
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: windows-2022, triplet: x64-windows-static-md, compiler: cl, cxx: cl }
          - { os: macos-15, triplet: arm64-osx, compiler: clang, cxx: clang++ }
    runs-on: ${{ matrix.os }}
    env:
      CC: ${{ matrix.compiler }}
      CXX: ${{ matrix.cxx }}
      TRIPLET: ${{ matrix.triplet }}
      HEADERS: ${{ github.workspace }}/build/linux/godot-headers
      VCPKG_DEFAULT_BINARY_CACHE: ${{ github.workspace }}/build/vcpkg-cache
    steps:
      - uses: actions/checkout@v4
      - uses: actions/checkout@v4
        with:
          repository: microsoft/vcpkg
          path: build/tools/vcpkg
          fetch-depth: 0
      - uses: actions/download-artifact@v4
        with:
          name: built-linux
          path: build/linux
      - uses: actions/cache@v4
        with:
          path: build/vcpkg-cache
          key: vcpkg-${{ matrix.triplet }}-${{ github.run_id }}
          restore-keys: vcpkg-${{ matrix.triplet }}-
      - uses: ilammy/msvc-dev-cmd@v1
      - name: Build the libraries, the command and the archive
        env:
          # Not the job's, since Visual Studio's environment sets its own.
          VCPKG_ROOT: ${{ github.workspace }}/build/tools/vcpkg
        run: |
          mkdir -p build/vcpkg-cache out/packages
          npm install --global esbuild
          cmake --preset vcpkg -DVCPKG_TARGET_TRIPLET="$TRIPLET" -DVCPKG_HOST_TRIPLET="$TRIPLET" \
            -DBESET_GODOT_HEADERS="$HEADERS"
          cmake --build --preset vcpkg --target all package
          cp build/vcpkg/beset-* out/packages
      # Packages carry mingw-w64's DLLs, which have AVX2. MSVC's extension is only tried.
      - name: Build the extension with MSVC
        if: runner.os == 'Windows'
        run: |
          cmake --build --preset vcpkg --target beset_godot
          mkdir out/msvc
          cp build/vcpkg/lib/beset.windows.*.dll out/msvc
      - name: Build the universal libraries
        if: runner.os == 'macOS'
        run: |
          cmake --preset dist-macos -DBESET_GODOT_HEADERS="$HEADERS"
          cmake --build --preset dist-macos --target beset_shared beset_godot
          mkdir out/libraries
          cp build/dist-macos/lib/{libbeset,beset.macos}.dylib out/libraries
          for library in out/libraries/*; do
            lipo "$library" -verify_arch arm64 x86_64
            codesign --force --sign - "$library"
          done
      - uses: actions/upload-artifact@v4
        with:
          name: built-${{ matrix.os }}
          path: out

  pack:
    needs: [linux, native]
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-dotnet@v4
        with:
          dotnet-version: 10.0.x
      - uses: actions/download-artifact@v4
        with:
          pattern: built-*
          merge-multiple: true
          path: build
      - run: scripts/pack.sh build/libraries build/packages
      - run: bindings/godot/pack.sh build/msvc/beset-godot.zip build/msvc/*.dll
      - uses: actions/upload-artifact@v4
        with:
          name: packed
          path: |
            build/packages
            build/msvc

  try:
    needs: [linux, pack]
    strategy:
      fail-fast: false
      matrix:
        include:
          # The command for Linux needs Debian 12's libraries. The first job has tried it.
          - { os: ubuntu-24.04, parts: bundle nuget npm lua godot }
          - { os: macos-15, parts: command bundle nuget npm lua godot }
          - { os: windows-2022, parts: command bundle nuget npm lua godot }
    runs-on: ${{ matrix.os }}
    env:
      HASH: ${{ needs.linux.outputs.hash }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: packed
          path: build
      - uses: ilammy/msvc-dev-cmd@v1
      - uses: actions/setup-dotnet@v4
        with:
          dotnet-version: 10.0.x
      - uses: chickensoft-games/setup-godot@v2
        with:
          version: 4.6.3
          use-dotnet: false
      - uses: leafo/gh-actions-lua@v13
        with:
          luaVersion: luajit-2.1
      - if: runner.os == 'Windows'
        run: printf '%s=cl\n' CC CXX >>"$GITHUB_ENV"
      - if: runner.os == 'macOS'
        run: brew install coreutils # for timeout
      - run: tests/packages/shipped.sh build/packages "$HASH" ${{ matrix.parts }}
      - name: Try the extension that MSVC built
        if: runner.os == 'Windows'
        run: |
          cp build/packages/beset-*-windows-* build/msvc
          tests/packages/shipped.sh build/msvc "$HASH" godot

  release:
    if: github.ref_type == 'tag'
    needs: try
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: packed
      - working-directory: packages
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          # Unity's "Install package from tarball" wants the folder named so.
          mv com.beset.runtime package
          tar -czf com.beset.runtime.tgz package
          (cd lua && zip -qr ../beset-lua.zip beset)
          rm -r package lua
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes ./*
