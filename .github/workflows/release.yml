name: Release

on:
  push:
    tags: ["v[0-9]*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: taiki-e/create-gh-release-action@v1
        with:
          token: ${{ secrets.GITHUB_TOKEN }}

  programs:
    needs: release
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: windows-latest, target: x86_64-pc-windows-msvc, bin: "lanebook,lanebookw" }
          - { os: macos-latest, target: universal-apple-darwin, bin: lanebook }
          - { os: ubuntu-22.04, target: x86_64-unknown-linux-gnu, bin: lanebook }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: dtolnay/rust-toolchain@stable
      - uses: taiki-e/upload-rust-binary-action@v1
        with:
          bin: ${{ matrix.bin }}
          target: ${{ matrix.target }}
          archive: lanebook-$tag-$target
          features: lanebookw
          include: README.md,LICENSE,docs,assets/fonts
          locked: true
          token: ${{ secrets.GITHUB_TOKEN }}

  deb:
    needs: release
    runs-on: ubuntu-22.04
    steps:
      - uses: actions/checkout@v4
      - uses: dtolnay/rust-toolchain@stable
      - run: cargo install cargo-deb --locked
      - run: packaging/deb
      - run: gh release upload "$GITHUB_REF_NAME" target/lanebook.deb
        env:
          GH_TOKEN: ${{ secrets.GITHUB_TOKEN }}
