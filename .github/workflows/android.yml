name: Android

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

env:
  NDK_VERSION: 29.0.14206865

jobs:
  android:
    name: Test and package with the real SDK
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 25
          cache: gradle
      - name: Install the SDK, the NDK and Rust's Android targets
        run: |
          "$ANDROID_HOME/cmdline-tools/latest/bin/sdkmanager" "platforms;android-36" "build-tools;36.0.0" "ndk;$NDK_VERSION"
          echo "ANDROID_NDK_HOME=$ANDROID_HOME/ndk/$NDK_VERSION" >> "$GITHUB_ENV"
          rustup update stable
          rustup target add aarch64-linux-android armv7-linux-androideabi x86_64-linux-android
          cargo install --locked cargo-ndk@4.1.2
      - name: Test, and lint with the real API database
        run: android/gradlew --project-dir android --continue test testShrunk lintRelease
      - name: Build the APK and the app bundle
        run: cargo xtask dist android
        env:
          CROWNHOP_CONTACT: ${{ vars.CROWNHOP_CONTACT }}
          CROWNHOP_RELAY: ${{ vars.CROWNHOP_RELAY }}
          CROWNHOP_SITE: ${{ vars.CROWNHOP_SITE }}
      - name: Check the libraries' sizes and 16 KB pages
        run: |
          unzip -q target/dist/*.apk 'lib/*' -d unpacked
          for abi in arm64-v8a armeabi-v7a x86_64; do
            size=$(stat --format %s "unpacked/lib/$abi/libcrownhop_bindings.so")
            echo "$abi: $size bytes" | tee -a "$GITHUB_STEP_SUMMARY"
          done
          # The target is for arm64. The other two are only reported.
          test "$(stat --format %s unpacked/lib/arm64-v8a/libcrownhop_bindings.so)" -le 7500000
          for library in unpacked/lib/*64*/*.so; do
            for alignment in $(readelf --wide --segments "$library" | awk '$1 == "LOAD" { print $NF }'); do
              test "$((alignment))" -ge 16384
            done
          done
          "$ANDROID_HOME/build-tools/36.0.0/zipalign" -c -P 16 4 target/dist/*.apk
      - uses: actions/upload-artifact@v4
        with:
          name: android-packages
          path: target/dist/
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: android-screenshots-and-reports
          path: |
            target/screenshots/android/
            android/app/build/reports/
