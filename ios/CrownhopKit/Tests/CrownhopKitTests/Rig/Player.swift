import CrownhopCore
import CrownhopJourneys
import Foundation

@testable import CrownhopKit

/// Plays journeys through a session and the real library, starting from an empty save.
@MainActor
final class Player {
  let device = PretendDevice()
  let installation: Installation
  private(set) var session: Session
  /// Who gets the link of `give-link`.
  weak var friend: Player?

  private static let phone = CGSize(width: 393, height: 759)
  private let folder: ScratchFolder
  private var receivedLink: String?

  init(relay: String? = nil) throws {
    folder = try ScratchFolder()
    installation = Installation(folder: folder.url, relay: relay, site: nil)
    session = Session(installation: installation, device: device)
    show(in: Self.phone)
  }

  func show(in size: CGSize) {
    let insets = Insets(left: 0, top: 0, right: 0, bottom: 0)
    session.send(.window(viewport: Viewport(size: size, insets: insets, textScale: 1)))
  }

  func play(_ script: String) async throws {
    try await play(Journey(name: "script", text: script).lines)
  }

  func play(_ lines: some Sequence<Journey.Line>) async throws {
    await session.start()
    for line in lines {
      do {
        try await take(line.step)
      } catch {
        throw Journey.Failure("\(line.place): \(error)")
      }
    }
    try await screen()
  }

  /// Waits for a screen that is not busy, and of which this is so.
  @discardableResult
  func screen(where isSo: (Screen) -> Bool = { _ in true }) async throws -> Screen {
    try await eventually(else: session.failure ?? "it says \(session.screen?.texts ?? [])") {
      session.screen.flatMap { !$0.busy && isSo($0) ? $0 : nil }
    }
  }

  /// Ends the session as closing the app would, and makes a new one that has not started.
  func close() async {
    session.send(.asleep)
    await session.flush()
    session = Session(installation: installation, device: device)
    show(in: Self.phone)
  }

  private func take(_ step: Journey.Step) async throws {
    let now = try await screen()
    switch step {
    case .tap(let id):
      try await screen { $0.controls.contains { $0.id == id } }
      session.send(.tap(id: id))
    case .squares(let numbers):
      for number in numbers {
        try await touch([(.press, number), (.release, number)])
      }
    case .drag(let from, let to):
      try await touch([(.press, from), (.drag, to), (.release, to)])
    case .back:
      session.send(.back)
    case .restart:
      await close()
      await session.start()
    case .at(let id):
      try await screen { $0.id == id }
    case .see(let text):
      try await screen { $0.says(text) }
    case .miss(let text):
      guard !now.says(text) else { throw Journey.Failure("it says \(now.texts)") }
    case .picture:
      break
    case .giveLink:
      friend?.receivedLink = try await screen { $0.link != nil }.link
    case .takeLink:
      let link = try await eventually { receivedLink }
      session.send(.linkOpened(text: link))
    }
  }

  private func touch(_ path: [(TouchPhase, UInt32)]) async throws {
    let squares = try await screen().squares
    for (phase, number) in path {
      guard let square = squares.first(where: { $0.number == number }) else {
        throw Journey.Failure("there is no square \(number)")
      }
      session.send(.touch(finger: 1, phase: phase, x: square.x, y: square.y))
    }
  }
}
