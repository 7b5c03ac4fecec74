//! Devices that have a site and no relay, and the links that their players send.

use crownhop_core::app::{Edition, Event, Launch};
use crownhop_core::online::{GameLink, Link};
use crownhop_core::rules::Move;
use crownhop_core::shell::{Command, Input};
use serde_json::json;

use crate::rig::{Rig, rehearsal};

pub const SITE: &str = "https://family.example/crownhop";

pub fn device(number: u8) -> Rig {
    let edition = Edition {
        site: Some(SITE.into()),
        ..Edition::default()
    };
    Rig::start(Launch {
        edition,
        secret: [number; 32],
        ..rehearsal()
    })
}

/// What a link carries.
pub fn read(link: &str) -> GameLink {
    match Link::find(link) {
        Ok(Link::Site(link)) => link.payload().parse().unwrap(),
        other => panic!("{link}: {other:?}"),
    }
}

/// Rabbit has made the first move of a game on Mini, and Grandma has just opened its link.
pub fn first_move_sent() -> (Rig, Rig, String) {
    let (mut child, mut grandma) = (device(1), device(2));
    let link = child.begin_by_link("mini").run("square 4 7").send_link();
    grandma.open(&link).run("tap portrait-grandma-bun");
    (child, grandma, link)
}

impl Rig {
    pub fn begin_by_link(&mut self, size: &str) -> &mut Self {
        self.run("tap friend | tap by-link").pass_gate();
        self.run(&format!("tap size-{size} | at online-game"))
    }

    pub fn open(&mut self, text: &str) -> &mut Self {
        self.send(Input::LinkOpened { text: text.into() });
        self
    }

    /// Taps Send, with a grown-up's help if that is asked for, and gives the link.
    #[track_caller]
    pub fn send_link(&mut self) -> String {
        self.share_by("send-move")
    }

    #[track_caller]
    pub fn share_by(&mut self, control: &str) -> String {
        self.commands
            .retain(|it| !matches!(it, Command::Share { .. }));
        if self.run(&format!("tap {control}")).screen().id == "gate" {
            self.pass_gate();
        }
        self.shared().expect("nothing was shared")
    }

    /// The link in the last text that the share sheet was offered.
    pub fn shared(&self) -> Option<String> {
        self.commands
            .iter()
            .rev()
            .find_map(|command| match command {
                Command::Share { text } => Some(text.rsplit(' ').next()?.into()),
                _ => None,
            })
    }

    /// Answers a link with the first legal move, and gives the link for that.
    #[track_caller]
    pub fn answer(&mut self, link: &str) -> String {
        let play: Move = read(link).room.game().position().moves()[0];
        self.open(link).play(play).send_link()
    }

    /// Makes this the web app, in a tab of Safari on an iPad.
    pub fn in_safari(mut self) -> Self {
        let status = json!({
            "userAgent": "Mozilla/5.0 (Macintosh) Safari/605",
            "hasTouch": true,
            "installed": false,
            "offline": "ready",
            "voices": ["en"],
            "searchWaits": false,
        });
        self.event(Event::WebApp(serde_json::from_value(status).unwrap()));
        self
    }
}
