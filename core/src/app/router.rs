//! Turns a [`Route`] into its screen. This is the only module that knows them all.

use super::kit::{AnyController, Context, Route, mount, resume};
use super::screens::corner::{
    CornerScreen, HouseRulesScreen, PrintScreen, ReportScreen, TogetherScreen,
};
use super::screens::friend::{FriendScreen, OnlineHomeScreen, SeatScreen};
use super::screens::game::GameScreen;
use super::screens::gate::GateScreen;
use super::screens::home::HomeScreen;
use super::screens::install::InstallScreen;
use super::screens::links::{LinkScreen, LinksScreen};
use super::screens::moods::MoodsScreen;
use super::screens::my_games::{KeptGameScreen, MyGamesScreen};
use super::screens::online::{
    GameLinkScreen, JoinScreen, KindnessScreen, NewInviteScreen, NoGameScreen, OnlineGameScreen,
    OptionsScreen, ShowLinkScreen, ToAppScreen, VersionsScreen, WaitingScreen,
};
use super::screens::pdn_file::PdnFileScreen;
use super::screens::profiles::{AnimalPickerScreen, ProfilePickerScreen};
use super::screens::puzzles::{CalendarScreen, PracticeScreen, PuzzleDayScreen, PuzzleScreen};
use super::screens::reading::{ReadingMenuScreen, ReadingScreen};
use super::screens::rest::{MoreTimeScreen, RestScreen};
use super::screens::review::{ExploreScreen, PlayOnScreen, ReplayScreen, ReviewScreen};
use super::screens::set_up::SetUpScreen;
use super::screens::settings::{LanguageScreen, SettingsScreen};
use super::screens::shelf::{ShelfScreen, StickerScreen};
use super::screens::small_print::SmallPrintScreen;
use super::screens::story::StoryScreen;
use super::screens::trail::{MapScreen, PrizeScreen, StopScreen};
use super::screens::wardrobe::{PresentScreen, WardrobeScreen};
use crate::progress::{Bookmark, match_slot};

/// On a shared device, first asks who is playing, unless a friend is waiting online.
pub fn open_first_screens(cx: &mut Context) {
    let bookmark = cx.save().bookmark().cloned();
    let is_online =
        cx.edition.online_only || matches!(bookmark, Some(Bookmark::Online(_) | Bookmark::Link(_)));
    match cx.save().is_shared() && !is_online {
        true => cx.navigator.open(Route::ProfilePicker(bookmark)),
        false => resume(bookmark, cx),
    }
}

/// Nothing, if the route leads to a game that is no longer saved.
pub fn resolve(route: Route, cx: &mut Context) -> Option<Box<dyn AnyController>> {
    Some(match route {
        Route::Home if cx.edition.online_only => mount(OnlineHomeScreen::default()),
        Route::Home => mount(HomeScreen::default()),
        Route::ProfilePicker(waiting) => mount(ProfilePickerScreen { waiting }),
        Route::ChangeAnimal => mount(AnimalPickerScreen::Change),
        Route::Shelf => mount(ShelfScreen::default()),
        Route::Wardrobe => mount(WardrobeScreen::default()),
        Route::Present => mount(PresentScreen::new(cx)?),
        Route::Settings => mount(SettingsScreen::Everyday),
        Route::Languages => mount(LanguageScreen),
        Route::HeadStart(seats) => mount(SettingsScreen::HeadStart(seats)),
        Route::Install(browser) => mount(InstallScreen(browser)),

        Route::Game(slot) => mount(GameScreen::at(slot, cx)),
        Route::GameForTwo(seats) => mount(GameScreen::for_two(seats, cx)),
        Route::SavedGame(id) => mount(GameScreen::with_id(id, cx)?),
        Route::Match(slot) => mount(GameScreen::at(slot, cx).into_match()),
        Route::SavedMatch(id) => mount(GameScreen::with_id(id, cx)?.into_match()),
        Route::Moods(opponent, over) => mount(MoodsScreen { opponent, over }),
        Route::Sticker(sticker) => mount(StickerScreen::new(sticker, cx)?),
        Route::Review(game) => mount(ReviewScreen::new(game)),
        Route::Replay(game) => mount(ReplayScreen::new(game)),
        Route::Watch(game) => mount(ReplayScreen::new(game).rolling()),
        Route::Study(game, names) => mount(ReplayScreen::new(game).between(names)),
        Route::MyGames => mount(MyGamesScreen::default()),
        Route::KeptGame(id) => mount(KeptGameScreen::of(id, cx)?),
        Route::PlayOn(from) => mount(PlayOnScreen(from)),
        Route::TryOut(saved) => mount(GameScreen::resume(saved).into_try_out()),
        Route::SetUp(position, seating) => mount(SetUpScreen::new(position, seating)),
        Route::Explore(position, seating) => mount(ExploreScreen::new(position, seating)),

        Route::Trail => mount(MapScreen::new(cx)),
        Route::Stop(stop) | Route::SavedStop(stop) if match_slot(stop).is_some() => {
            let slot = cx.profile_mut().learning.take_up_match(stop)?;
            return resolve(Route::Match(slot), cx);
        }
        Route::Stop(stop) => mount(StopScreen::new(stop, cx)),
        Route::SavedStop(stop) => mount(StopScreen::resume(stop, cx)),
        Route::StopFromPage(stop) => mount(StopScreen::new(stop, cx).for_a_reader()),
        Route::Story(chapter) => mount(StoryScreen::new(chapter, cx)),
        Route::Prize(land) => mount(PrizeScreen::new(land, cx)),
        Route::NewPrize(land) => mount(PrizeScreen::new(land, cx).just_won()),
        Route::ReadingMenu => mount(ReadingMenuScreen),
        Route::ReadingPage(index) => mount(ReadingScreen::at(index)),

        Route::PuzzleDay(date) => mount(PuzzleDayScreen { date }),
        Route::Puzzle(date, slot) => mount(PuzzleScreen::new(date, slot)),
        Route::SavedPuzzle(in_play) => mount(PuzzleScreen::resume(in_play)),
        Route::Calendar(date) => mount(CalendarScreen::around(date)),
        Route::Practice(place, size) => mount(PracticeScreen::new(place, size, cx)),
        Route::SentPractice(pick) => mount(PracticeScreen::sent(pick, cx)),
        Route::SavedPractice(place, in_play) => {
            mount(PracticeScreen::resume(place, in_play, cx.settings().size))
        }

        Route::Friend(seated) => mount(FriendScreen::with(seated)),
        Route::BlueSeat(then) => mount(SeatScreen::blue(then)),
        Route::CoralSeat(blue, then) => mount(SeatScreen::coral(blue, then)),
        Route::NewInvite(carrier) => mount(NewInviteScreen(carrier)),
        Route::InviteLink(invite) => mount(WaitingScreen::with_link(invite)),
        Route::Join {
            invite,
            seat,
            names_our_relay,
        } => mount(JoinScreen::new(invite, seat, names_our_relay)),
        Route::OnlineGame(invite) => {
            match OnlineGameScreen::of(cx.profile().online_game(invite)?) {
                Some(begun) => mount(begun),
                None => mount(WaitingScreen::new(invite)),
            }
        }
        Route::NoGame(invite, why) => mount(NoGameScreen { why, invite }),
        Route::GameLink(link) => mount(GameLinkScreen(*link)),
        Route::LinkedGame(invite, arrival) => {
            mount(OnlineGameScreen::of(cx.profile().online_game(invite)?)?.after(*arrival))
        }
        Route::Versions(invite) => mount(VersionsScreen(invite)),
        Route::Kindness(invite) => mount(KindnessScreen(invite)),
        Route::GameOptions(invite) => mount(OptionsScreen(invite)),
        Route::ShowLink(invite) => mount(ShowLinkScreen::of(invite, cx)?),
        Route::ToApp(link) => mount(ToAppScreen::new(link)),

        Route::Gate(beyond) => mount(GateScreen::new(beyond, cx)),
        Route::Rest => mount(RestScreen::new(cx)),
        Route::MoreTime => mount(MoreTimeScreen),
        Route::Corner => mount(CornerScreen::default()),
        Route::AddProfile => mount(AnimalPickerScreen::Join),
        Route::RestoreProfile(child) => mount(AnimalPickerScreen::Restore(child)),
        Route::Report(animal) => mount(ReportScreen::on(animal)),
        Route::HouseRules(is_unfolded) => mount(HouseRulesScreen::new(is_unfolded, cx)),
        Route::Together(animal) => mount(TogetherScreen(animal)),
        Route::Print => mount(PrintScreen::default()),
        Route::Links => mount(LinksScreen),
        Route::Link(destination) => mount(LinkScreen::to(destination, cx)?),
        Route::PdnFile(file) => mount(PdnFileScreen::new(file)),
        Route::SmallPrint(page) => mount(SmallPrintScreen(page)),
    })
}
