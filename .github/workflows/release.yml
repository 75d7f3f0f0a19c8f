name: Release

on:
  push:
    tags: ["v[0-9]*"]

permissions:
  contents: write

env:
  GH_TOKEN: ${{ secrets.GITHUB_TOKEN }}

jobs:
  release:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: taiki-e/create-gh-release-action@v1
        with:
          token: ${{ secrets.GITHUB_TOKEN }}

  windows:
    needs: release
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: dtolnay/rust-toolchain@stable
      - run: sudo apt-get update && sudo apt-get install -y gcc-mingw-w64-x86-64-win32 nsis
      - run: packaging/windows
      - run: gh release upload "$GITHUB_REF_NAME" target/Lanebook-setup.exe

  macos:
    needs: release
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v4
      - uses: dtolnay/rust-toolchain@stable
        with:
          targets: aarch64-apple-darwin,x86_64-apple-darwin
      - run: cargo install cargo-packager --version 0.11.8 --locked
      - run: cargo build --release --locked --target aarch64-apple-darwin --target x86_64-apple-darwin
      - run: |
          mkdir -p target/universal-apple-darwin/release
          lipo -create target/{aarch64,x86_64}-apple-darwin/release/lanebook -output target/universal-apple-darwin/release/lanebook
      - run: cargo packager --release --target universal-apple-darwin --formats dmg
      - run: gh release upload "$GITHUB_REF_NAME" target/universal-apple-darwin/release/*.dmg

  linux:
    needs: release
    runs-on: ubuntu-22.04
    steps:
      - uses: actions/checkout@v4
      - uses: dtolnay/rust-toolchain@stable
      - run: sudo apt-get update && sudo apt-get install -y libfuse2
      - run: cargo install cargo-deb@3.8.0 cargo-packager@0.11.8 --locked
      - run: packaging/deb
      - run: cargo packager --release --formats appimage
      - run: gh release upload "$GITHUB_REF_NAME" target/lanebook.deb target/release/*.AppImage
