import AVFoundation

/// Plays one piece of the bundle's music at a time. It stays on the main actor, so that a piece is
/// never started after the command that stops it.
@MainActor
final class Music {
  private var player: AVAudioPlayer?

  func play(_ piece: String, repeats: Bool, volume: Float) {
    stop()
    let file = Bundle.main.url(forResource: piece, withExtension: "mp3")
    player = file.flatMap { try? AVAudioPlayer(contentsOf: $0) }
    player?.numberOfLoops = repeats ? -1 : 0
    player?.volume = volume
    player?.play()
  }

  func fade(to volume: Float, seconds: TimeInterval) {
    player?.setVolume(volume, fadeDuration: seconds)
  }

  func stop() {
    player?.stop()
    player = nil
  }
}
