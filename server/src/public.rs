//! `crownhop serve`: the relay, and a page for friends who have no app.

use std::path::PathBuf;

use anyhow::Result;

use crate::browser::{RelayClient, SocketSite, VisitorLimits, WebApp};
use crate::relay::{self, Relay};

#[derive(clap::Args)]
pub struct Args {
    /// Serve the web app in this folder: the whole game, which runs in the browser
    #[arg(long, value_name = "DIR", env = "CROWNHOP_WEB")]
    web: Option<PathBuf>,
    #[command(flatten)]
    relay: relay::Args,
    #[command(flatten)]
    visitors: VisitorLimits,
}

pub async fn serve(args: Args) -> Result<()> {
    let read_web_app = |folder: PathBuf| WebApp::read(&folder, &args.relay.public_url);
    let web_app = args.web.map(read_web_app).transpose()?;
    let listener = crate::listen(args.relay.listen, "--listen").await?;
    let relay = Relay::open(args.relay.options()).await?;
    let site = match web_app {
        Some(web_app) => web_app.router(&relay),
        None => {
            let site = args.relay.public_url.to_string();
            let client = RelayClient::in_process(args.relay.public_url, &relay);
            SocketSite::new(relay.clone(), client, site, None, args.visitors)?.router()
        }
    };
    crate::announce(&format!("Listening on http://{}", listener.local_addr()?));
    relay.serve(listener, site).await
}
