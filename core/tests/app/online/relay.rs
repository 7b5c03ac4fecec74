//! A relay in memory. It shares the room's rules with the real one, which has tests of its own.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use crownhop_core::online::api::{
    Act, Create, Join, Leave, Peek, Preview, Restore, Seal, Snapshot, Watch,
};
use crownhop_core::online::{Room, Seat, Token};
use crownhop_core::shell::HttpRequest;
use serde_json::{Value, from_str, json};

pub const URL: &str = "https://relay.example";

pub type Answer = (u32, String);

#[derive(Default)]
pub struct Relay {
    pub tables: Vec<Table>,
    /// Whose friend is told that they have gone.
    pub away: Option<Seat>,
    pub release: Release,
    /// The invites of the rooms that were deleted for their age.
    expired: Vec<Token>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Release {
    #[default]
    Current,
    /// Release 1.1, which also sends no seals, and knows no pictures.
    WithoutRestore,
}

#[derive(Clone)]
pub struct Table {
    invite: Token,
    /// The host's token and the guest's.
    seats: [Option<Token>; 2],
    pub room: Room,
}

impl Table {
    fn seat(&mut self, seat: Seat, token: Token) -> Result<Token, Answer> {
        match self.seats[seat as usize] {
            Some(holder) if holder == token => {}
            Some(_) => return Err(refusal(409, "game-full")),
            None => self.room.take_seat(),
        }
        Ok(*self.seats[seat as usize].insert(token))
    }

    /// Nothing, while the friend's seat is vacant.
    fn seal(&self, seat: Seat, room: &Room) -> Option<Seal> {
        let friend = String::from(self.seats[seat.other() as usize]?);
        let hasher = BuildHasherDefault::<DefaultHasher>::default();
        Some(Seal(hasher.hash_one((friend, json!(room))).to_string()))
    }
}

pub fn refusal(status: u32, cause: &str) -> Answer {
    (status, json!({"error": cause, "message": "no"}).to_string())
}

impl Relay {
    /// Nothing, while a long poll has no news.
    pub fn answer(&mut self, request: &HttpRequest) -> Option<Answer> {
        let call = request.url.strip_prefix(URL).expect("another host");
        let mut body: Value = from_str(request.body.as_ref().unwrap()).unwrap();
        if self.release != Release::Current {
            let fields = body.as_object_mut().unwrap();
            fields.retain(|name, _| name != "portrait" && name != "kindness");
        }
        self.try_answer(call, &body.to_string())
            .unwrap_or_else(Some)
    }

    pub fn has_seat(&self, token: Token) -> bool {
        let mut tables = self.tables.iter();
        tables.any(|table| table.seats.contains(&Some(token)))
    }

    /// Thirty days go by.
    pub fn expire(&mut self) {
        self.expired
            .extend(self.tables.drain(..).map(|it| it.invite));
    }

    fn try_answer(&mut self, call: &str, body: &str) -> Result<Option<Answer>, Answer> {
        let seat = match call {
            "/api/v1/create" => self.create(from_str(body).unwrap()),
            "/api/v1/join" => self.join(from_str(body).unwrap())?,
            "/api/v1/restore" => self.restore(from_str(body).unwrap())?,
            "/api/v1/peek" => {
                let room = &self.invited(from_str::<Peek>(body).unwrap().invite)?.room;
                return Ok(Some((200, json!(Preview::of(room)).to_string())));
            }
            "/api/v1/act" => {
                let call: Act = from_str(body).unwrap();
                let seat = call.seat;
                let (Table { room, .. }, you) = self.seated(seat)?;
                call.apply(room, you).map_err(|_| refusal(409, "not-now"))?;
                seat
            }
            "/api/v1/leave" => {
                let Leave { seat } = from_str(body).unwrap();
                let (Table { room, .. }, you) = self.seated(seat)?;
                room.leave(you);
                seat
            }
            "/api/v1/watch" => {
                let Watch { seat, known } = from_str(body).unwrap();
                let now = self.snapshot(seat)?;
                let now = (now.room.revision(), now.friend_here);
                if known.is_some_and(|known| (known.revision, known.friend_here) == now) {
                    return Ok(None);
                }
                seat
            }
            _ => panic!("there is no call {call}"),
        };
        Ok(Some((200, json!(self.snapshot(seat)?).to_string())))
    }

    fn create(&mut self, call: Create) -> Token {
        if self.seated(call.seat).is_err() {
            let mut room = Room::new(call.terms);
            room.portray(Seat::Host, call.portrait);
            self.tables.push(Table {
                invite: call.invite,
                seats: [Some(call.seat), None],
                room,
            });
        }
        call.seat
    }

    fn join(&mut self, call: Join) -> Result<Token, Answer> {
        let table = self.invited(call.invite)?;
        if !table.room.has_guest() {
            table.room.portray(Seat::Guest, call.portrait);
        }
        table.seat(Seat::Guest, call.seat)
    }

    fn restore(&mut self, call: Restore) -> Result<Token, Answer> {
        let Restore {
            invite,
            seat,
            you,
            room,
            seal,
        } = call;
        if self.release == Release::WithoutRestore {
            return Err(refusal(404, "no-such-call"));
        }
        if self.expired.contains(&invite) {
            return Err(refusal(404, "no-such-game"));
        }
        let Some(table) = self.tables.iter_mut().find(|it| it.invite == invite) else {
            let seats = [Seat::Host, Seat::Guest].map(|it| (it == you).then_some(seat));
            self.tables.push(Table {
                invite,
                seats,
                room,
            });
            return Ok(seat);
        };
        let is_theirs = table.seats[you as usize].is_none_or(|it| it == seat);
        if is_theirs && (table.seal(you, &room)).is_none_or(|it| Some(it) == seal) {
            table.room.catch_up(&room);
            if table.room == room {
                table.seats[you as usize] = Some(seat);
            }
        }
        table.seat(you, seat)
    }

    fn invited(&mut self, invite: Token) -> Result<&mut Table, Answer> {
        let mut tables = self.tables.iter_mut();
        let table = tables.find(|table| table.invite == invite && !table.room.is_cancelled());
        table.ok_or(refusal(404, "no-such-game"))
    }

    fn seated(&mut self, token: Token) -> Result<(&mut Table, Seat), Answer> {
        let found = self.tables.iter_mut().find_map(|table| match table.seats {
            [Some(host), _] if host == token => Some((table, Seat::Host)),
            [_, Some(guest)] if guest == token => Some((table, Seat::Guest)),
            _ => None,
        });
        found.ok_or(refusal(404, "no-such-game"))
    }

    fn snapshot(&mut self, token: Token) -> Result<Snapshot, Answer> {
        let (away, release) = (self.away, self.release);
        let (table, you) = self.seated(token)?;
        Ok(Snapshot {
            you,
            friend_here: table.room.has_guest() && away != Some(you.other()),
            room: table.room.clone(),
            seal: (table.seal(you, &table.room)).filter(|_| release == Release::Current),
        })
    }
}
