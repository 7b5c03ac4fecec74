//! Checks that each app declares what the stores ask, and what the release guide answers.

use resvg::usvg::roxmltree::{Document, Node, ParsingOptions};

use crate::project::Project;

const MANIFEST: &str = "android/app/src/main/AndroidManifest.xml";

fn inspect(path: &str, check: impl FnOnce(Node)) {
    let sh = Project::find().unwrap().shell().unwrap();
    let text = sh.read_file(path).unwrap();
    let options = ParsingOptions {
        allow_dtd: true,
        ..ParsingOptions::default()
    };
    let document = Document::parse_with_options(&text, options).unwrap();
    check(document.root());
}

/// This `android:` attribute of each element that has the tag and is not struck out.
fn declared<'a>(parent: Node<'a, '_>, tag: &str, attribute: &str) -> Vec<&'a str> {
    let removal = ("http://schemas.android.com/tools", "node");
    let name = ("http://schemas.android.com/apk/res/android", attribute);
    parent
        .descendants()
        .filter(|node| node.has_tag_name(tag) && node.attribute(removal) != Some("remove"))
        .filter_map(|node| node.attribute(name))
        .collect()
}

/// Every string and boolean under `key`, wherever it is in a property list.
fn values<'a>(list: Node<'a, '_>, key: &str) -> Vec<&'a str> {
    list.descendants()
        .filter(|node| node.has_tag_name("key") && node.text() == Some(key))
        .filter_map(|key| key.next_sibling_element())
        .flat_map(|value| value.descendants())
        .filter_map(|node| match node.tag_name().name() {
            "string" => node.text(),
            "true" => Some("true"),
            "false" => Some("false"),
            _ => None,
        })
        .collect()
}

#[test]
fn android_is_a_game_that_asks_only_for_the_internet() {
    inspect(MANIFEST, |manifest| {
        let permissions = declared(manifest, "uses-permission", "name");
        assert_eq!(permissions, ["android.permission.INTERNET"]);
        let application = |attribute| declared(manifest, "application", attribute);
        assert_eq!(application("appCategory"), ["game"]);
        assert_eq!(application("icon"), ["@mipmap/ic_launcher"]);
        assert_eq!(application("usesCleartextTraffic"), ["false"]);
        assert_eq!(application("dataExtractionRules").len(), 1);
        assert!(application("debuggable").is_empty());
    });
}

#[test]
fn both_apps_claim_verified_links_on_the_publishers_hosts() {
    inspect(MANIFEST, |manifest| {
        let verified = |node: &Node| {
            node.has_tag_name("intent-filter")
                && declared(*node, "intent-filter", "autoVerify") == ["true"]
        };
        let mut hosts = Vec::new();
        for filter in manifest.descendants().filter(verified) {
            let categories = declared(filter, "category", "name");
            assert!(categories.contains(&"android.intent.category.BROWSABLE"));
            assert!(categories.contains(&"android.intent.category.DEFAULT"));
            assert_eq!(declared(filter, "data", "scheme"), ["https"]);
            hosts.extend(declared(filter, "data", "host"));
        }
        assert_eq!(hosts, ["${inviteHost}", "${siteHost}"]);
    });
    inspect("ios/App/Crownhop.entitlements", |list| {
        let domains = values(list, "com.apple.developer.associated-domains");
        let hosts = ["LINK_HOST", "OTHER_LINK_HOST"];
        assert_eq!(
            domains,
            hosts.map(|it| format!("applinks:$(CROWNHOP_{it})"))
        );
    });
}

#[test]
fn the_privacy_manifest_gives_the_release_guides_answers() {
    inspect("ios/App/PrivacyInfo.xcprivacy", |list| {
        assert_eq!(values(list, "NSPrivacyTracking"), ["false"]);
        assert!(values(list, "NSPrivacyTrackingDomains").is_empty());
        assert!(values(list, "NSPrivacyAccessedAPITypeReasons").contains(&"C617.1"));
        let collected = |part| values(list, &format!("NSPrivacyCollectedDataType{part}"));
        assert_eq!(collected(""), ["NSPrivacyCollectedDataTypeGameplayContent"]);
        assert_eq!(collected("Linked"), ["false"]);
        assert_eq!(collected("Tracking"), ["false"]);
    });
}

#[test]
fn ios_asks_for_no_permission_and_takes_the_workspaces_version() {
    inspect("ios/App/Info.plist", |list| {
        let mut texts = list.descendants().filter_map(|node| node.text());
        assert_eq!(texts.find(|key| key.ends_with("UsageDescription")), None);
        let version = values(list, "CFBundleShortVersionString");
        assert_eq!(version, ["$(MARKETING_VERSION)"]);
        assert_eq!(values(list, "ITSAppUsesNonExemptEncryption"), ["false"]);
        assert!(values(list, "NSAllowsArbitraryLoads").is_empty());
        assert!(!values(list, "UILaunchScreen").is_empty());
    });
}
