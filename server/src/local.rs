//! Plain `crownhop`: the whole game, for browsers on this computer only.

use std::io::ErrorKind;
use std::net::Ipv4Addr;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use axum::extract::Request;
use axum::http::{HeaderMap, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use crownhop_runtime::{Folder, FolderError};
use reqwest::Url;

use crate::browser::{RelayClient, SocketSite, VisitorLimits};
use crate::relay::{Options, PublicUrl, Relay};

/// Fixed, so that a bookmark or an invite link still works the next day.
const USUAL_PORT: u16 = 8466;

#[derive(clap::Args)]
pub struct Args {
    /// The port to play on; 0 picks a free one
    #[arg(long, value_name = "N", default_value_t = USUAL_PORT)]
    port: u16,

    /// Where progress is kept [default: your system's folder for app data]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,

    /// Don't open a browser
    #[arg(long)]
    no_open: bool,

    /// Play online through this relay, not the built-in one
    #[arg(long, value_name = "URL")]
    relay: Option<PublicUrl>,

    /// The web app's address, for the links that you send [default: this computer's]
    #[arg(long, value_name = "URL", value_parser = parse_site)]
    site: Option<String>,
}

pub async fn play(args: Args) -> Result<()> {
    let listener = crate::listen((Ipv4Addr::LOCALHOST, args.port).into(), "--port").await?;
    let address: PublicUrl = format!("http://{}", listener.local_addr()?).parse()?;
    let data = args.data.map_or_else(usual_folder, Ok)?;
    let folder = open_folder(&data)?;

    let relay = Relay::open_anyway(Options::local(address.clone(), &data)).await?;
    let relay_trouble = match args.relay {
        Some(_) => None,
        None => relay.check_database().await.err(),
    };
    let relay_client = match args.relay {
        Some(remote) => RelayClient::by_http(remote)?,
        None => RelayClient::in_process(address.clone(), &relay),
    };
    let site = SocketSite::new(
        relay.clone(),
        relay_client,
        args.site.unwrap_or_else(|| address.to_string()),
        Some(folder),
        VisitorLimits::DEFAULT,
    )?;
    let app = site.router().layer(middleware::from_fn(only_this_computer));

    crate::announce(&format!("Crownhop is ready at {address}"));
    crate::announce(&format!("Progress is kept in {}", data.display()));
    if let Some(cause) = relay_trouble {
        crate::announce(&format!("Online games must wait: {cause}"));
    }
    crate::announce("Press Ctrl-C to stop.");
    if !args.no_open {
        open_browser(address);
    }
    let outcome = relay.serve(listener, app).await;
    site.flush();
    outcome
}

fn parse_site(text: &str) -> Result<String, &'static str> {
    let is_plain = |url: &Url| {
        matches!(url.scheme(), "http" | "https") && url.query().or(url.fragment()).is_none()
    };
    let url = Url::parse(text).ok().filter(is_plain);
    url.map(String::from)
        .ok_or("expected an address with no ? or #, such as https://example.org/crownhop/")
}

/// A full or read-only disk may pass, and the game itself says that it can't save meanwhile.
/// Anything else is most likely a mistake in the path.
fn open_folder(path: &Path) -> Result<Folder> {
    use ErrorKind::{QuotaExceeded, ReadOnlyFilesystem, StorageFull};
    let opened = match Folder::open(path) {
        Err(FolderError::Unwritable { cause, .. })
            if matches!(
                cause.kind(),
                StorageFull | QuotaExceeded | ReadOnlyFilesystem
            ) =>
        {
            Folder::open_anyway(path)
        }
        opened => opened,
    };
    opened.map_err(|error| match error {
        FolderError::InUse(_) => anyhow!("{error}: stop it, or choose another folder with --data"),
        FolderError::Unwritable { .. } => anyhow!("{error}; choose another folder with --data"),
    })
}

fn usual_folder() -> Result<PathBuf> {
    let folders = directories::ProjectDirs::from("", "", "Crownhop")
        .context("there is no home folder to save in; choose a folder with --data")?;
    Ok(folders.data_dir().to_owned())
}

fn open_browser(address: PublicUrl) {
    // Detached, so that Ctrl-C here doesn't close the browser too.
    if open::that_detached(address.as_str()).is_err() {
        crate::announce(&format!("No browser could be opened: visit {address}"));
    }
}

/// Any page on the web can make a browser call loopback, by that name or by one of its own.
async fn only_this_computer(request: Request, next: Next) -> Response {
    match check_names(request.headers()) {
        Ok(()) => next.run(request).await,
        Err(why) => (StatusCode::FORBIDDEN, why).into_response(),
    }
}

fn check_names(headers: &HeaderMap) -> Result<(), &'static str> {
    let host = headers
        .get(header::HOST)
        .and_then(|host| host.to_str().ok())
        .filter(|host| is_loopback(host))
        .ok_or("foreign Host: Crownhop answers only to 127.0.0.1 and localhost\n")?;
    match headers.get(header::ORIGIN) {
        Some(origin) if *origin != format!("http://{host}") => {
            Err("foreign Origin: only Crownhop's own page may call it\n")
        }
        _ => Ok(()),
    }
}

/// Any port will do, since a tunnel may have changed it.
fn is_loopback(host: &str) -> bool {
    let name = match host.rsplit_once(':') {
        Some((name, port)) if port.parse::<u16>().is_ok() => name,
        _ => host,
    };
    ["127.0.0.1", "localhost", "[::1]"]
        .iter()
        .any(|known| name.eq_ignore_ascii_case(known))
}
