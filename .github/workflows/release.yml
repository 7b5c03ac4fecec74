# Builds every package for a tag, and drafts a release. See docs/contributing/releasing.md.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

env:
  CROWNHOP_CONTACT: ${{ vars.CROWNHOP_CONTACT }}
  CROWNHOP_RELAY: ${{ vars.CROWNHOP_RELAY }}
  CROWNHOP_SITE: ${{ vars.CROWNHOP_SITE }}

defaults:
  run:
    shell: bash

jobs:
  version:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - name: Check that the tag is the workspace's version
        run: |
          if ! grep -qxF "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml; then
            echo "::error::$GITHUB_REF_NAME is not the version in Cargo.toml"
            exit 1
          fi

  test:
    needs: version
    uses: ./.github/workflows/test.yml

  desktop:
    needs: version
    strategy:
      matrix:
        os: [ubuntu-24.04, macos-26, windows-2025]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - if: runner.os != 'Linux'
        run: rustup update stable --no-self-update && cargo xtask dist desktop
      # The program needs a C library as new as its builder's, so on Linux that is an old one.
      - if: runner.os == 'Linux'
        run: |
          docker run --rm --user "$(id -u):$(id -g)" --volume "$PWD:/source" --workdir /source \
            --env CROWNHOP_CONTACT --env CROWNHOP_RELAY rust:1.95-bullseye cargo xtask dist desktop
      - name: Play a game with the unpacked program
        if: runner.os == 'Linux'
        run: |
          tar -xzf target/dist/*.tar.gz -C "$RUNNER_TEMP" --strip-components 1
          cd tests/browser
          npm ci
          CROWNHOP_PROGRAM="$RUNNER_TEMP/crownhop" node play.js win-mini --only none
      - uses: actions/upload-artifact@v4
        with:
          name: package-${{ matrix.os }}
          path: target/dist/

  web:
    needs: version
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable && rustup target add wasm32-unknown-unknown
      - run: cargo xtask dist web
      - uses: actions/upload-artifact@v4
        with:
          name: package-web
          path: target/dist/*.tar.gz

  android:
    needs: version
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    env:
      NDK_VERSION: 29.0.14206865
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 25
      - name: Install the SDK, the NDK and Rust's Android targets
        run: |
          "$ANDROID_HOME/cmdline-tools/latest/bin/sdkmanager" "platforms;android-36" "build-tools;36.0.0" "ndk;$NDK_VERSION"
          echo "ANDROID_NDK_HOME=$ANDROID_HOME/ndk/$NDK_VERSION" >> "$GITHUB_ENV"
          rustup update stable
          rustup target add aarch64-linux-android armv7-linux-androideabi x86_64-linux-android
          cargo install --locked cargo-ndk@4.1.2
      - name: Build and sign
        env:
          KEYSTORE_BASE64: ${{ secrets.CROWNHOP_ANDROID_KEYSTORE_BASE64 }}
          CROWNHOP_ANDROID_KEYSTORE_PASSWORD: ${{ secrets.CROWNHOP_ANDROID_KEYSTORE_PASSWORD }}
          CROWNHOP_ANDROID_KEY_ALIAS: ${{ secrets.CROWNHOP_ANDROID_KEY_ALIAS }}
          CROWNHOP_ANDROID_KEY_PASSWORD: ${{ secrets.CROWNHOP_ANDROID_KEY_PASSWORD }}
        run: |
          export CROWNHOP_ANDROID_KEYSTORE="$RUNNER_TEMP/upload.jks"
          if [ -n "$KEYSTORE_BASE64" ]; then
            base64 --decode <<< "$KEYSTORE_BASE64" > "$CROWNHOP_ANDROID_KEYSTORE"
          else
            # Android installs no unsigned APK. A store must never see this key, so there is no bundle.
            echo "::warning::The APK is signed with a key made for this run, so no later APK can update it."
            password=$(openssl rand -hex 16)
            export CROWNHOP_CONTACT='' CROWNHOP_ANDROID_KEY_ALIAS=once
            export CROWNHOP_ANDROID_KEYSTORE_PASSWORD=$password CROWNHOP_ANDROID_KEY_PASSWORD=$password
            keytool -genkeypair -keystore "$CROWNHOP_ANDROID_KEYSTORE" -storepass "$password" -alias once \
              -keyalg RSA -keysize 4096 -validity 10000 -dname CN=Crownhop
          fi
          cargo xtask dist android
      - uses: actions/upload-artifact@v4
        with:
          name: package-android
          path: target/dist/

  ios:
    needs: version
    if: vars.CROWNHOP_APPLE_TEAM != ''
    runs-on: macos-26
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - name: Install XcodeGen and Rust's iOS targets
        run: |
          brew install xcodegen
          rustup update stable
          rustup target add aarch64-apple-ios aarch64-apple-ios-sim x86_64-apple-ios
      - name: Build and sign
        env:
          KEY_TEXT: ${{ secrets.CROWNHOP_APPLE_KEY_TEXT }}
          CROWNHOP_APPLE_KEY: ${{ runner.temp }}/key.p8
          CROWNHOP_APPLE_KEY_ID: ${{ secrets.CROWNHOP_APPLE_KEY_ID }}
          CROWNHOP_APPLE_KEY_ISSUER: ${{ secrets.CROWNHOP_APPLE_KEY_ISSUER }}
          CROWNHOP_APPLE_TEAM: ${{ vars.CROWNHOP_APPLE_TEAM }}
        run: |
          printenv KEY_TEXT > "$CROWNHOP_APPLE_KEY"
          cargo xtask dist ios
      # Only App Store Connect can use this file, so it stays out of the release.
      - uses: actions/upload-artifact@v4
        with:
          name: app-store
          path: target/dist/

  draft:
    needs: [test, desktop, web, android]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v5
        with:
          pattern: package-*
          merge-multiple: true
          path: packages
      - name: Draft the release
        working-directory: packages
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          sha256sum crownhop-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" ./* --draft --verify-tag \
            --title "Crownhop ${GITHUB_REF_NAME#v}" \
            --notes-file ../fastlane/metadata/en-US/release_notes.txt
