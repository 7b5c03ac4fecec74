import CrownhopCore
import Foundation
import Observation
import Testing

@testable import CrownhopKit

@MainActor
struct SessionTests {
  private let friends = "tap friend\ntap pass-phone"

  @Test func theAnswerToATapIsThereWhenSendReturnsAndObserversHearOfIt() async throws {
    let player = try Player()
    try await player.play("at home")
    await confirmation { changed in
      withObservationTracking {
        _ = player.session.screen
      } onChange: {
        changed()
      }
      player.session.send(.tap(id: "settings"))
    }
    #expect(player.session.screen?.id == "settings")
  }

  @Test func aDoubleTapOnTheWayBackGoesBackOnce() async throws {
    let player = try Player()
    try await player.play("tap lessons\ntap lesson-jump")
    let (frame, time) = (CGRect(x: 12, y: 12, width: 48, height: 52), ContinuousClock.now)
    player.session.tap("back", in: frame, at: time)
    player.session.tap("back", in: frame, at: time)
    #expect(player.session.screen?.id == "lessons")
    try await player.screen()
    player.session.tap("back", in: frame, at: time + .seconds(1))
    #expect(player.session.screen?.id == "home")
  }

  @Test func inputsSentBeforeTheStartAreKeptInOrder() async throws {
    let player = try Player()
    player.session.send(.tap(id: "friend"))
    player.session.send(.tap(id: "pass-phone"))
    try await player.play("at game\nsee Blue’s turn")
  }

  @Test func aMoveIsHeardFeltAndSpokenAndItsPieceComesToRest() async throws {
    let player = try Player()
    try await player.play("\(friends)\nsquare 5")
    player.device.deeds = []
    let before = Date()
    player.session.send(.square(number: 8))
    #expect(player.session.parts.contains { $0.id == "board" && $0.restsAt > before })
    try await until { !player.session.isMoving }
    #expect(player.device.deeds.contains(.played("step")))
    #expect(player.device.deeds.contains(.vibrated(.thud)))
    try await until { player.device.hasRecited }
    #expect(!player.device.hasSpoken)
  }

  @Test func aPromptWhoseClipsAreMissingIsSpoken() async throws {
    let player = try Player()
    player.device.hasClips = false
    try await player.play(friends)
    let prompt = "Blue’s turn. Tap a blue piece."
    #expect(try await player.screen().says(prompt))
    #expect(player.device.deeds.contains(.spoke(prompt)))
  }

  @Test func theDevicesLanguageIsUsedAndAMissingVoiceIsReported() async throws {
    let player = try Player()
    try await player.play("at home")
    player.device.hasClips = false
    player.device.voices = ["en"]
    player.session.send(.languages(tags: ["de-DE", "fr-CA"]))
    try await until { player.session.screen?.notice != nil }
    #expect(player.session.screen?.language == "fr")
    #expect(player.device.accents.first == "CA")
  }

  @Test func aPokedCharacterGigglesAndComesToRest() async throws {
    let player = try Player()
    try await player.play("tap robo")
    let before = Date()
    player.session.send(.tap(id: "poke"))
    #expect(player.session.parts.contains { $0.id != "board" && $0.restsAt > before })
    #expect(player.device.deeds.contains(.played("giggle")))
    try await until { !player.session.isMoving }
  }

  @Test func voiceOverHearsEachAnnouncementOnceAndNoOtherVoice() async throws {
    let player = try Player()
    player.session.send(.access(reduceMotion: false, screenReader: true))
    try await player.play(friends)
    #expect(player.device.deeds.contains(.refocused))
    player.device.deeds = []
    player.session.send(.square(number: 5))
    player.session.send(.square(number: 8))
    let news = try await player.screen().announcement
    #expect(player.device.deeds.filter { $0 == .announced(news) }.count == 1)
    #expect(!player.device.deeds.contains(.refocused))
    #expect(!player.device.hasSpoken && !player.device.hasRecited)
  }

  @Test func nothingMovesWhenMotionIsReduced() async throws {
    let player = try Player()
    player.session.send(.access(reduceMotion: true, screenReader: false))
    try await player.play(friends)
    for number: UInt32 in [5, 8] {
      player.session.send(.square(number: number))
      #expect(!player.session.isMoving)
    }
    try await player.play("see Coral’s turn")
  }

  @Test func aGameIsOnDiskAfterAFlushWithTheSessionStillOpen() async throws {
    let player = try Player()
    try await player.play("\(friends)\nsquare 5 8")
    player.session.send(.asleep)
    await player.session.flush()

    let other = try Player()
    try FileManager.default.removeItem(at: other.installation.folder)
    try FileManager.default.copyItem(at: player.installation.folder, to: other.installation.folder)
    try await other.play("at game\nsee Coral’s turn")
  }

  @Test func aSaveThatIsInUseIsAFailureInTheCoresWords() async throws {
    let player = try Player()
    try await player.play("at home")
    let second = Session(installation: player.installation, device: PretendDevice())
    await second.start()
    #expect(second.screen == nil)
    #expect(second.failure?.contains(player.installation.folder.lastPathComponent) == true)
    withExtendedLifetime(player) {}
  }

  @Test func theRelayComesFromTheBuildAndTheSaveLivesInApplicationSupport() {
    let built = Installation(info: ["CrownhopRelay": "https://relay.example"], environment: [:])
    let support = FileManager.default.urls(for: .applicationSupportDirectory, in: .userDomainMask)
    #expect(built.relay == "https://relay.example")
    #expect(built.folder.path == support[0].path + "/Crownhop")
    #expect(Installation(info: [:], environment: [:]).relay == nil)
  }
}
