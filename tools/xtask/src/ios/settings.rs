//! What the publisher decides, read from the environment and written for Xcode.

use std::env;

use anyhow::{Context, Result, bail, ensure};

#[derive(Debug, Default)]
pub struct Settings {
    /// Without one, online play is hidden.
    relay: Option<Address>,
    /// Without one, there are no links to send.
    site: Option<Address>,
    /// Without one, the app runs in a simulator only.
    pub team: Option<String>,
    /// `xcodebuild`'s arguments for an App Store Connect key. Without them it
    /// signs with the account that Xcode is signed in to.
    pub key_arguments: Vec<String>,
}

#[derive(Debug)]
struct Address {
    url: String,
    /// Universal Links need HTTPS, so a server on the developer's Mac has none.
    link_host: Option<String>,
}

const KEY: [(&str, &str); 3] = [
    ("CROWNHOP_APPLE_KEY", "-authenticationKeyPath"),
    ("CROWNHOP_APPLE_KEY_ID", "-authenticationKeyID"),
    ("CROWNHOP_APPLE_KEY_ISSUER", "-authenticationKeyIssuerID"),
];

impl Settings {
    pub fn from_environment() -> Result<Self> {
        Self::read(|name| env::var(name).ok())
    }

    fn read(variable: impl Fn(&str) -> Option<String>) -> Result<Self> {
        let variable = |name| variable(name).filter(|value| !value.is_empty());
        let team = variable("CROWNHOP_APPLE_TEAM");
        if let Some(team) = &team {
            ensure!(
                team.len() == 10 && team.bytes().all(|byte| byte.is_ascii_alphanumeric()),
                "CROWNHOP_APPLE_TEAM must be a team id of ten letters and digits, not `{team}`"
            );
        }
        let mut key_arguments = Vec::new();
        if KEY.iter().any(|(name, _)| variable(name).is_some()) {
            for (name, flag) in KEY {
                let value = variable(name).with_context(|| format!("the key also needs {name}"))?;
                key_arguments.extend([flag.into(), value]);
            }
        }
        let address = |name, may_have_path| {
            let parse = |text: String| Address::parse(name, &text, may_have_path);
            variable(name).map(parse).transpose()
        };
        Ok(Self {
            relay: address("CROWNHOP_RELAY", false)?,
            site: address("CROWNHOP_SITE", true)?,
            team,
            key_arguments,
        })
    }

    fn addresses(&self) -> impl Iterator<Item = &Address> {
        self.relay.iter().chain(&self.site)
    }

    /// Whether the relay and the site, if there are any, can be reached from a player's device.
    pub fn is_for_release(&self) -> bool {
        self.addresses().all(|address| address.link_host.is_some())
    }

    /// The two hosts whose links the app opens, which may be the same one.
    fn link_hosts(&self) -> Option<(&str, &str)> {
        let mut hosts = self.addresses().filter_map(|it| it.link_host.as_deref());
        let first = hosts.next()?;
        Some((first, hosts.next().unwrap_or(first)))
    }

    /// The app's entitlements with its hosts filled in, if it has any.
    pub fn entitlements(&self) -> Option<String> {
        let (host, other) = self.link_hosts()?;
        let template = include_str!("../../../../ios/App/Crownhop.entitlements");
        let filled = template.replace("$(CROWNHOP_LINK_HOST)", host);
        Some(filled.replace("$(CROWNHOP_OTHER_LINK_HOST)", other))
    }

    /// They name the team, since an unsigned archive doesn't.
    pub fn export_options(&self) -> String {
        let template = include_str!("../../../../ios/ExportOptions.plist");
        template.replace(
            "$(DEVELOPMENT_TEAM)",
            self.team.as_deref().unwrap_or_default(),
        )
    }

    pub fn xcconfig(&self) -> String {
        // Two slashes would start a comment.
        let [relay, site] = [&self.relay, &self.site]
            .map(|address| address.as_ref().map(|it| it.url.replace("//", "/$()/")));
        let (host, other_host) = self.link_hosts().unzip();
        let version = Some(env!("CARGO_PKG_VERSION"));
        [
            ("MARKETING_VERSION", version),
            ("CURRENT_PROJECT_VERSION", version),
            ("DEVELOPMENT_TEAM", self.team.as_deref()),
            ("CROWNHOP_RELAY_URL", relay.as_deref()),
            ("CROWNHOP_SITE_URL", site.as_deref()),
            ("CROWNHOP_LINK_HOST", host),
            ("CROWNHOP_OTHER_LINK_HOST", other_host),
            // A free account can't sign for associated domains, so they are claimed only in need.
            (
                "CROWNHOP_ENTITLEMENTS",
                host.and(Some("App/Crownhop.entitlements")),
            ),
        ]
        .map(|(name, value)| format!("{name} = {}\n", value.unwrap_or_default()))
        .concat()
    }
}

impl Address {
    fn parse(variable: &str, text: &str, may_have_path: bool) -> Result<Self> {
        let url = text.trim_end_matches('/');
        let (scheme, rest) = url.split_once("://").unwrap_or_default();
        let (authority, path) = rest.split_once('/').unwrap_or((rest, ""));
        let (host, port) = authority.split_once(':').unwrap_or((authority, "443"));
        let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b".-_/~".contains(&byte);
        let is_sound = !host.is_empty()
            && host.bytes().chain(path.bytes()).all(is_plain)
            && port.parse::<u16>().is_ok()
            && (may_have_path || path.is_empty());
        let link_host = match (scheme, host) {
            ("https", _) if is_sound => Some(authority.to_owned()),
            ("http", "localhost" | "127.0.0.1") if is_sound => None,
            _ => bail!(
                "{variable} must be like https://play.example.org or http://localhost:8080, \
                 not `{text}`"
            ),
        };
        let url = url.to_owned();
        Ok(Self { url, link_host })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(variables: &[(&str, &str)]) -> Result<Settings> {
        Settings::read(|wanted| {
            let found = variables.iter().find(|(name, _)| *name == wanted);
            found.map(|(_, value)| value.to_string())
        })
    }

    #[test]
    fn a_relay_gives_the_address_and_the_host_of_links() {
        let settings = read(&[("CROWNHOP_RELAY", "https://play.example.org/")]).unwrap();
        let xcconfig = settings.xcconfig();
        assert!(xcconfig.contains("CROWNHOP_RELAY_URL = https:/$()/play.example.org\n"));
        assert!(xcconfig.contains("CROWNHOP_LINK_HOST = play.example.org\n"));
        assert!(xcconfig.contains("CROWNHOP_ENTITLEMENTS = App/Crownhop.entitlements\n"));
        assert!(xcconfig.contains(concat!("MARKETING_VERSION = ", env!("CARGO_PKG_VERSION"))));
        assert!(settings.is_for_release());
        let entitlements = settings.entitlements().unwrap();
        assert!(entitlements.contains(">applinks:play.example.org<"));
        assert!(!entitlements.contains("$("));
    }

    #[test]
    fn a_site_may_have_a_path_and_a_host_of_its_own() {
        let site = ("CROWNHOP_SITE", "https://example.org/crownhop/");
        let settings = read(&[site, ("CROWNHOP_RELAY", "https://play.example.org")]).unwrap();
        let address = "CROWNHOP_SITE_URL = https:/$()/example.org/crownhop\n";
        assert!(settings.xcconfig().contains(address));
        let entitlements = settings.entitlements().unwrap();
        assert!(entitlements.contains(">applinks:play.example.org<"));
        assert!(entitlements.contains(">applinks:example.org<"));
    }

    #[test]
    fn no_links_are_claimed_without_a_public_relay() {
        for (relay, is_for_release) in [("", true), ("http://localhost:8080", false)] {
            let settings = read(&[("CROWNHOP_RELAY", relay)]).unwrap();
            assert!(settings.xcconfig().contains("CROWNHOP_ENTITLEMENTS = \n"));
            assert_eq!(settings.entitlements(), None);
            assert_eq!(settings.is_for_release(), is_for_release);
        }
    }

    #[test]
    fn the_export_names_the_team() {
        let settings = read(&[("CROWNHOP_APPLE_TEAM", "AB12CD34EF")]).unwrap();
        let team = "<key>teamID</key>\n\t<string>AB12CD34EF</string>";
        assert!(settings.export_options().contains(team));
    }

    #[test]
    fn a_bad_setting_is_named() {
        for (name, value, named) in [
            ("CROWNHOP_RELAY", "play.example.org", "CROWNHOP_RELAY"),
            (
                "CROWNHOP_RELAY",
                "http://play.example.org",
                "CROWNHOP_RELAY",
            ),
            (
                "CROWNHOP_RELAY",
                "https://example.org/play",
                "CROWNHOP_RELAY",
            ),
            ("CROWNHOP_APPLE_TEAM", "Our team", "CROWNHOP_APPLE_TEAM"),
            ("CROWNHOP_APPLE_KEY", "key.p8", "CROWNHOP_APPLE_KEY_ID"),
        ] {
            let error = read(&[(name, value)]).unwrap_err().to_string();
            assert!(error.contains(named), "{error}");
        }
    }

    #[test]
    fn every_setting_that_the_project_uses_is_written() {
        let xcconfig = Settings::default().xcconfig();
        let files = [
            include_str!("../../../../ios/project.yml"),
            include_str!("../../../../ios/App/Info.plist"),
            include_str!("../../../../ios/App/Crownhop.entitlements"),
        ];
        for file in files {
            let uses: Vec<_> = file.split("$(CROWNHOP_").skip(1).collect();
            assert!(!uses.is_empty());
            for rest in uses {
                let (name, _) = rest.split_once(')').unwrap();
                assert!(xcconfig.contains(&format!("CROWNHOP_{name} = ")), "{name}");
            }
        }
    }
}
