<?xml version="1.0" encoding="utf-8"?>
<manifest xmlns:android="http://schemas.android.com/apk/res/android"
    xmlns:tools="http://schemas.android.com/tools">

    <uses-permission android:name="android.permission.INTERNET" />

    <!-- AndroidX asks for this on behalf of broadcast receivers, and the game has none. -->
    <permission
        android:name="${applicationId}.DYNAMIC_RECEIVER_NOT_EXPORTED_PERMISSION"
        tools:node="remove" />
    <uses-permission
        android:name="${applicationId}.DYNAMIC_RECEIVER_NOT_EXPORTED_PERMISSION"
        tools:node="remove" />

    <uses-feature
        android:name="android.hardware.touchscreen"
        android:required="false" />

    <queries>
        <intent>
            <action android:name="android.intent.action.TTS_SERVICE" />
        </intent>
    </queries>

    <application
        android:allowBackup="true"
        android:appCategory="game"
        android:dataExtractionRules="@xml/backup_from_api_31"
        android:enableOnBackInvokedCallback="true"
        android:fullBackupContent="@xml/backup_until_api_30"
        android:icon="@mipmap/ic_launcher"
        android:label="@string/app_name"
        android:supportsRtl="true"
        android:theme="@style/Theme.Crownhop"
        android:usesCleartextTraffic="false"
        tools:targetApi="33">

        <meta-data
            android:name="app.crownhop.relay"
            android:value="${relay}" />
        <meta-data
            android:name="app.crownhop.site"
            android:value="${site}" />

        <!-- One task, so that a link reaches the game that is already running. -->
        <activity
            android:name=".MainActivity"
            android:configChanges="density|keyboard|keyboardHidden|navigation|orientation|screenLayout|screenSize|smallestScreenSize"
            android:exported="true"
            android:launchMode="singleTask">
            <intent-filter>
                <action android:name="android.intent.action.MAIN" />
                <category android:name="android.intent.category.LAUNCHER" />
            </intent-filter>
        </activity>

        <!-- An alias can be switched off, for a build with no relay. -->
        <activity-alias
            android:name=".Invite"
            android:enabled="${online}"
            android:exported="true"
            android:targetActivity=".MainActivity">
            <intent-filter android:autoVerify="true">
                <action android:name="android.intent.action.VIEW" />
                <category android:name="android.intent.category.DEFAULT" />
                <category android:name="android.intent.category.BROWSABLE" />
                <data android:scheme="https" />
                <data android:host="${inviteHost}" />
                <data android:pathPrefix="${invitePath}" />
            </intent-filter>
        </activity-alias>

        <!-- A filter can't ask for a fragment, so this takes the site's plain address too. -->
        <activity-alias
            android:name=".SiteLink"
            android:enabled="${hasSite}"
            android:exported="true"
            android:targetActivity=".MainActivity">
            <intent-filter android:autoVerify="true">
                <action android:name="android.intent.action.VIEW" />
                <category android:name="android.intent.category.DEFAULT" />
                <category android:name="android.intent.category.BROWSABLE" />
                <data android:scheme="https" />
                <data android:host="${siteHost}" />
                <data android:path="${sitePath}" />
            </intent-filter>
        </activity-alias>

        <!-- The game shows no emoji, and this would ask Google's font service for them. -->
        <provider
            android:name="androidx.startup.InitializationProvider"
            android:authorities="${applicationId}.androidx-startup"
            android:exported="false"
            tools:ignore="MissingClass"
            tools:node="merge">
            <meta-data
                android:name="androidx.emoji2.text.EmojiCompatInitializer"
                tools:node="remove" />
        </provider>
    </application>
</manifest>
