import CrownhopCore
import Foundation

/// Carries out the core's commands, and answers those that ask for something.
@MainActor
final class CommandRunner {
  var answer: @MainActor (Input) -> Void = { _ in }

  private let device: any Device
  private let http = HttpClient()

  init(device: any Device) {
    self.device = device
  }

  deinit {
    http.close()
  }

  func run(_ command: Command) {
    switch command {
    case .play(let sound):
      device.play(sound: sound)
    case .playMusic(let piece, let repeats, let volume):
      device.play(music: piece, repeats: repeats, volume: volume)
    case .fadeMusic(let volume, let ms):
      device.fadeMusic(to: volume, seconds: TimeInterval(ms) / 1000)
    case .stopMusic:
      device.stopMusic()
    case .speak(let clips, let text, let language, let accents, let rate):
      let isPlayed = !clips.isEmpty && device.play(clips: clips, language: language)
      if !isPlayed, !device.speak(text, language: language, accents: accents, rate: rate) {
        answer(.voiceMissing)
      }
    case .hush:
      device.hush()
    case .vibrate(let haptic):
      device.vibrate(haptic)
    case .share(let text):
      device.share(text)
    case .copy(let text):
      device.copy(text: text)
    case .paste:
      answer(device.pastedText().map { .linkOpened(text: $0) } ?? .pasteRefused)
    case .fetch(let id, let request):
      http.fetch(id: id, request: request) { [weak self] input in
        Task { @MainActor [weak self] in self?.answer(input) }
      }
    case .cancelFetch(let id):
      http.cancel(id: id)
    case .saveFile(let name, let contents):
      Task { await saveFile(name: name, contents: contents) }
    case .openFile(let limit):
      Task { await openFile(limit: Int(limit)) }
    }
  }

  private func saveFile(name: String, contents: String) async {
    let folder = FileManager.default.temporaryDirectory.appendingPathComponent(UUID().uuidString)
    let file = folder.appendingPathComponent(name)
    let writing = Task.detached {
      try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
      try Data(contents.utf8).write(to: file)
    }
    do {
      try await writing.value
      await device.export(file)
    } catch {
      answer(.file(outcome: .failed))
    }
    Task.detached { try? FileManager.default.removeItem(at: folder) }
  }

  private func openFile(limit: Int) async {
    guard let file = await device.chooseFile() else { return }
    let reading = Task.detached {
      let handle = try FileHandle(forReadingFrom: file)
      defer {
        try? handle.close()
        try? FileManager.default.removeItem(at: file)
      }
      return try handle.read(upToCount: limit) ?? Data()
    }
    do {
      answer(.file(outcome: .opened(contents: try await reading.value)))
    } catch {
      answer(.file(outcome: .failed))
    }
  }
}
