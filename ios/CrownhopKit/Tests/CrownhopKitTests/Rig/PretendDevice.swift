import CrownhopCore
import CrownhopKit
import Foundation

/// Notes what it is asked to do, and answers as the test has arranged.
@MainActor
final class PretendDevice: Device {
  enum Deed: Equatable {
    case played(String)
    case startedMusic(String, repeats: Bool, volume: Float)
    case fadedMusic(volume: Float, seconds: TimeInterval)
    case stoppedMusic
    case spoke(String)
    case recited([String])
    case hushed
    case vibrated(Haptic)
    case exported(name: String, contents: String?)
    case announced(String)
    case refocused
  }

  var deeds: [Deed] = []
  var clipboard = ""
  var allowsPaste = true
  var accents: [String] = []
  var sharedText: String?
  var chosenFile: URL?
  var exportedFile: URL?
  var voices = ["en", "es", "fr"]
  var hasClips = true

  var hasSpoken: Bool { deeds.contains { if case .spoke = $0 { true } else { false } } }
  var hasRecited: Bool { deeds.contains { if case .recited = $0 { true } else { false } } }

  func play(sound: String) { deeds.append(.played(sound)) }
  func play(music: String, repeats: Bool, volume: Float) {
    deeds.append(.startedMusic(music, repeats: repeats, volume: volume))
  }
  func fadeMusic(to volume: Float, seconds: TimeInterval) {
    deeds.append(.fadedMusic(volume: volume, seconds: seconds))
  }
  func stopMusic() { deeds.append(.stoppedMusic) }
  func speak(_ text: String, language: String, accents: [String], rate: Float) -> Bool {
    deeds.append(.spoke(text))
    self.accents = accents
    return voices.contains(language)
  }
  func play(clips: [String], language: String) -> Bool {
    deeds.append(.recited(clips))
    return hasClips
  }
  func hush() { deeds.append(.hushed) }
  func vibrate(_ haptic: Haptic) { deeds.append(.vibrated(haptic)) }
  func share(_ text: String) { sharedText = text }
  func copy(text: String) { clipboard = text }
  func pastedText() -> String? { allowsPaste ? clipboard : nil }
  func chooseFile() async -> URL? { chosenFile }
  func announce(_ text: String, language: String) { deeds.append(.announced(text)) }
  func refocus() { deeds.append(.refocused) }

  func export(_ file: URL) async {
    exportedFile = file
    let contents = try? String(contentsOf: file, encoding: .utf8)
    deeds.append(.exported(name: file.lastPathComponent, contents: contents))
  }
}
