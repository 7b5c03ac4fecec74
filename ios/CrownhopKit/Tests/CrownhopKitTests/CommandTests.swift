import CrownhopCore
import Foundation
import Testing

@testable import CrownhopKit

@MainActor
final class CommandTests {
  private let device = PretendDevice()
  private let commands: CommandRunner
  private var answers: [Input] = []

  init() {
    commands = CommandRunner(device: device)
    commands.answer = { [weak self] in self?.answers.append($0) }
  }

  private func answer() async throws -> Input {
    try await eventually { answers.isEmpty ? nil : answers.removeFirst() }
  }

  private func post(to url: String, id: UInt32 = 7, timeoutMs: UInt32 = 60_000) {
    let request = HttpRequest(
      method: "POST",
      url: url,
      headers: [HttpHeader(name: "Content-Type", value: "application/json")],
      body: "{}",
      timeoutMs: timeoutMs,
      limit: 16
    )
    commands.run(.fetch(id: id, request: request))
  }

  @Test func musicIsStartedFadedAndStopped() {
    commands.run(.playMusic(piece: "cove", repeats: true, volume: 0.5))
    commands.run(.fadeMusic(volume: 0.25, ms: 500))
    commands.run(.stopMusic)
    #expect(
      device.deeds == [
        .startedMusic("cove", repeats: true, volume: 0.5),
        .fadedMusic(volume: 0.25, seconds: 0.5), .stoppedMusic,
      ])
  }

  @Test func whatIsCopiedIsPastedAsALink() {
    commands.run(.copy(text: "see **this** link"))
    commands.run(.paste)
    commands.run(.share(text: "come and play"))
    #expect(answers == [.linkOpened(text: "see **this** link")])
    #expect(device.sharedText == "come and play")
  }

  @Test func aPasteThatIsNotAllowedIsReportedAsThat() {
    device.allowsPaste = false
    commands.run(.paste)
    #expect(answers == [.pasteRefused])
  }

  @Test func aFileIsOfferedUnderItsNameAndThenDeleted() async throws {
    commands.run(.saveFile(name: "progress.json", contents: "{\"é\":1}"))
    let file = try await eventually { device.exportedFile }
    #expect(device.deeds == [.exported(name: "progress.json", contents: "{\"é\":1}")])
    try await until { !FileManager.default.fileExists(atPath: file.path) }
  }

  @Test(arguments: [("", ""), ("abc", "abc"), ("abcdefgh", "abcd")])
  func aChosenFileIsReadUpToTheLimit(contents: String, read: String) async throws {
    let folder = try ScratchFolder()
    let file = folder.url.appendingPathComponent("chosen.json")
    try Data(contents.utf8).write(to: file)
    device.chosenFile = file
    commands.run(.openFile(limit: 4))
    #expect(try await answer() == .file(outcome: .opened(contents: Data(read.utf8))))
    #expect(try FileManager.default.contentsOfDirectory(atPath: folder.url.path).isEmpty)
  }

  @Test func aFileThatIsGoneFails() async throws {
    device.chosenFile = try ScratchFolder().url.appendingPathComponent("gone.json")
    commands.run(.openFile(limit: 4))
    #expect(try await answer() == .file(outcome: .failed))
  }

  @Test func aRefusalIsPassedOnWithItsBodyAndItsCookieIsNotKept() async throws {
    let server = try LoopbackServer()
    post(to: server.url + "/api")
    let cookie = "Set-Cookie: visitor=1\r\n"
    let first = await server.reply("409 Conflict", headers: cookie, body: "“full”", after: "{}")
    #expect(first.hasPrefix("POST /api "))
    #expect(first.contains("Content-Type: application/json"))
    #expect(first.contains("\r\nUser-Agent: Crownhop\r\n"))
    #expect(first.contains("\r\nAccept-Language: *\r\n"))
    #expect(try await answer() == .fetched(id: 7, status: 409, body: "“full”"))

    post(to: server.url + "/api")
    let second = await server.reply("200 OK", body: "", after: "{}")
    #expect(!second.contains("visitor"))
    #expect(try await answer() == .fetched(id: 7, status: 200, body: ""))
  }

  @Test func aRedirectIsNotFollowed() async throws {
    let server = try LoopbackServer()
    post(to: server.url)
    let location = "Location: \(server.url)/elsewhere\r\n"
    _ = await server.reply("307 Temporary Redirect", headers: location, body: "", after: "{}")
    #expect(try await answer() == .fetched(id: 7, status: 307, body: ""))
  }

  @Test(arguments: [16, 17])
  func anAnswerOverTheLimitFails(length: Int) async throws {
    let server = try LoopbackServer()
    let body = String(repeating: "x", count: length)
    post(to: server.url)
    _ = await server.reply("200 OK", body: body, after: "{}")
    let expected = length > 16 ? Input.fetchFailed(id: 7) : .fetched(id: 7, status: 200, body: body)
    #expect(try await answer() == expected)
  }

  @Test func silenceFailsAndACancelledRequestIsNotAnswered() async throws {
    let server = try LoopbackServer()
    post(to: server.url, id: 1, timeoutMs: 500)
    commands.run(.cancelFetch(id: 1))
    post(to: server.url, id: 2, timeoutMs: 1000)
    #expect(try await answer() == .fetchFailed(id: 2))
    withExtendedLifetime(server) {}
  }

  @Test(arguments: ["", "no address"])
  func anAddressThatIsNotHttpFails(url: String) async throws {
    post(to: url)
    #expect(try await answer() == .fetchFailed(id: 7))
  }
}
