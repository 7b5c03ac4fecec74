import CrownhopCore
import Foundation
import Observation

/// The running game as SwiftUI observes it: the latest screen out, and inputs in.
@MainActor
@Observable
public final class Session {
  /// Nil until the core has shown its first screen.
  public private(set) var screen: Screen?
  /// Why the game could not start, in the core's words.
  public private(set) var failure: String?
  /// The screen's notice and its parts, as they are drawn.
  public private(set) var parts: [LivePart] = []
  /// The same for its question.
  public private(set) var question: [LivePart] = []
  /// True while a sprite or a part travels or flourishes, and must be redrawn.
  public private(set) var isMoving = false

  private enum Phase {
    /// Inputs wait here, so that a link which launched the app is not lost.
    case starting(waiting: [Input])
    case running(Crownhop, OutputQueue)
  }

  private let installation: Installation
  private let device: any Device
  private let commands: CommandRunner
  private let epoch = ContinuousClock.now
  @ObservationIgnored private var phase = Phase.starting(waiting: [])
  @ObservationIgnored private var hasStarted = false
  @ObservationIgnored private var settling: Task<Void, Never>?

  public init(installation: Installation, device: any Device) {
    self.installation = installation
    self.device = device
    commands = CommandRunner(device: device)
    commands.answer = { [weak self] input in self?.send(input) }
  }

  /// Opens the save, off the main thread. Later calls do nothing.
  public func start() async {
    guard !hasStarted else { return }
    hasStarted = true
    let outputs = OutputQueue { [weak self] in
      Task { @MainActor [weak self] in self?.takeOutputs() }
    }
    let opening = Task.detached(priority: .userInitiated) { [installation] in
      try Crownhop(
        shell: outputs, folder: installation.folder.path, relay: installation.relay,
        site: installation.site)
    }
    do {
      let game = try await opening.value
      guard case .starting(let waiting) = phase else { return }
      phase = .running(game, outputs)
      for input in waiting {
        game.send(input: input)
      }
      takeOutputs()
    } catch StartError.Folder(let reason), StartError.NoThread(let reason) {
      failure = reason
    } catch {
      failure = error.localizedDescription
    }
  }

  /// Once the game is running, `screen` holds the answer by the time this returns.
  public func send(_ input: Input) {
    switch phase {
    case .starting(let waiting):
      phase = .starting(waiting: waiting + [input])
    case .running(let game, _):
      game.send(input: input)
      takeOutputs()
    }
  }

  /// Reports a tap with its control's frame in the window, so that the core can tell a double tap.
  public func tap(_ id: String, in frame: CGRect, at time: ContinuousClock.Instant = .now) {
    let milliseconds = Int((time - epoch) / .milliseconds(1))
    send(
      .tapAt(
        id: id, left: Float(frame.minX), top: Float(frame.minY), width: Float(frame.width),
        height: Float(frame.height), atMs: UInt32(truncatingIfNeeded: milliseconds)))
  }

  /// Returns when everything so far is on disk.
  public func flush() async {
    guard case .running(let game, _) = phase else { return }
    await Task.detached(priority: .userInitiated) { game.flush() }.value
  }

  private func takeOutputs() {
    guard case .running(_, let outputs) = phase else { return }
    while let output = outputs.take() {
      switch output {
      case .screen(let next): show(next)
      case .command(let command): commands.run(command)
      }
    }
  }

  private func show(_ next: Screen) {
    let last = screen
    guard next != last else { return }
    screen = next
    if next.id != last?.id {
      parts = []
    }
    move(to: next)
    if next.id != last?.id || next.question?.title != last?.question?.title {
      device.refocus()
    }
    if !next.announcement.isEmpty, next.announcement != last?.announcement {
      device.announce(next.announcement, language: next.language)
    }
    if let notice = next.notice, notice.text != last?.notice?.text {
      device.announce(notice.text, language: next.language)
    }
  }

  private func move(to screen: Screen) {
    let now = Date()
    let notice = screen.notice.map { [$0.part] } ?? []
    parts = LivePart.following(parts, to: notice + screen.parts, at: now)
    question = screen.question.map { LivePart.following(question, to: [$0.part], at: now) } ?? []
    let seconds = (parts + question).map(\.restsAt).max()?.timeIntervalSince(now) ?? 0
    isMoving = seconds > 0
    settling?.cancel()
    guard isMoving else { return }
    settling = Task { [weak self] in
      try? await Task.sleep(for: .seconds(seconds))
      if !Task.isCancelled {
        // This also takes away the parts that have left.
        self?.move(to: screen)
      }
    }
  }
}
