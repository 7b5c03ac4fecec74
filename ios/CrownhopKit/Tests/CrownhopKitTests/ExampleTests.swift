import CrownhopCore
import Foundation
import Testing

@testable import CrownhopKit

final class Printer: Shell {
  func show(screen: Screen) { print(screen.title, screen.parts.map(\.id)) }
  func perform(command: Command) {
    if case .speak(_, let text, _, _, _) = command { print(text) }
  }
  func utcOffsetSeconds() -> Int32 { 0 }
}

func meetRobo(folder: String) throws {
  let game = try Crownhop(shell: Printer(), folder: folder, relay: nil, site: nil)
  let insets = Insets(left: 0, top: 59, right: 0, bottom: 34)
  let phone = Viewport(width: 393, height: 759, insets: insets, textScale: 1, lineSpacing: 1.2)
  game.send(input: .window(viewport: phone))
  game.send(input: .tap(id: "robo"))
  game.flush()
}

@MainActor
struct ExampleTests {
  @Test func theManualsExampleIsTheOneAboveAndItStartsAGame() async throws {
    let page = try String(contentsOf: checkout.appending(path: "docs/shells.md"), encoding: .utf8)
    let example = page.components(separatedBy: "```swift\n")[1].components(separatedBy: "```")[0]
    #expect(try String(contentsOfFile: #filePath, encoding: .utf8).contains(example))

    let player = try Player()
    try meetRobo(folder: player.installation.folder.path)
    try await player.play("at game")
  }
}
