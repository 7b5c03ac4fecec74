import CrownhopCore
import CrownhopKit
import UIKit

/// An iPhone or iPad, as the session uses it.
@MainActor
final class AppleDevice: Device {
  private let sounds = Sounds()
  private let music = Music()
  private let voice = Voice()
  private let sheets = SystemSheets()

  func play(sound: String) {
    voice.obeySilentSwitchIfIdle()
    Task { await sounds.play(sound) }
  }

  func play(music piece: String, repeats: Bool, volume: Float) {
    voice.obeySilentSwitchIfIdle()
    music.play(piece, repeats: repeats, volume: volume)
  }

  func fadeMusic(to volume: Float, seconds: TimeInterval) {
    voice.obeySilentSwitchIfIdle()
    music.fade(to: volume, seconds: seconds)
  }

  func stopMusic() {
    music.stop()
  }

  func speak(_ text: String, language: String, accents: [String], rate: Float) -> Bool {
    voice.speak(text, language: language, accents: accents, rate: rate)
  }

  func play(clips: [String], language: String) -> Bool {
    voice.play(clips, language: language)
  }

  func hush() {
    voice.hush()
  }

  func vibrate(_ haptic: Haptic) {
    switch haptic {
    case .tick: UISelectionFeedbackGenerator().selectionChanged()
    case .thud: UIImpactFeedbackGenerator(style: .medium).impactOccurred()
    case .nudge: UINotificationFeedbackGenerator().notificationOccurred(.warning)
    case .cheer: UINotificationFeedbackGenerator().notificationOccurred(.success)
    }
  }

  func share(_ text: String) {
    sheets.share(text)
  }

  func copy(text: String) {
    UIPasteboard.general.string = text
  }

  func pastedText() -> String? {
    let pasteboard = UIPasteboard.general
    // A refusal leaves the pasteboard saying that it has text, and giving none.
    return pasteboard.hasStrings ? pasteboard.string : pasteboard.url?.absoluteString ?? ""
  }

  func export(_ file: URL) async {
    await sheets.export(file)
  }

  func chooseFile() async -> URL? {
    await sheets.chooseFile()
  }

  func announce(_ text: String, language: String) {
    let polite = NSAttributedString(
      string: text,
      attributes: [
        .accessibilitySpeechQueueAnnouncement: true,
        .accessibilitySpeechLanguage: language,
      ]
    )
    post(.announcement, argument: polite)
  }

  func refocus() {
    post(.screenChanged, argument: nil)
  }

  /// On the main actor's next turn, so that the screen which brought the news is there first.
  private func post(_ notification: UIAccessibility.Notification, argument: NSAttributedString?) {
    Task { UIAccessibility.post(notification: notification, argument: argument) }
  }
}
