import CrownhopCore
import Foundation

/// The jobs that need Apple's frameworks. The app implements this, and so do the tests.
@MainActor
public protocol Device: AnyObject {
  func play(sound: String)
  func play(music: String, repeats: Bool, volume: Float)
  func fadeMusic(to volume: Float, seconds: TimeInterval)
  func stopMusic()
  /// Returns whether the device has a voice for the language. `accents` are regions, best first.
  func speak(_ text: String, language: String, accents: [String], rate: Float) -> Bool
  /// Returns whether it can play them all.
  func play(clips: [String], language: String) -> Bool
  func hush()
  func vibrate(_ haptic: Haptic)

  func share(_ text: String)
  func copy(text: String)
  /// Returns nil if the person doesn't allow it.
  func pastedText() -> String?
  /// Lets the person keep a copy of this file, and returns when they have or won't.
  func export(_ file: URL) async
  /// Returns a copy of the person's choice, for the caller to delete, or nil if they cancel.
  func chooseFile() async -> URL?

  /// Has the screen reader say this once it has finished what it is saying.
  func announce(_ text: String, language: String)
  /// Has the screen reader start again from the top.
  func refocus()
}
