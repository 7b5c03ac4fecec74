// Plays one piece of music at a time, at the volume that the core asks for.
package app.crownhop.device

import android.content.res.Resources
import android.media.AudioAttributes
import android.media.MediaPlayer
import android.os.Handler
import android.os.Looper
import android.util.Log
import app.crownhop.core.Command
import app.crownhop.musicResources

private const val FADE_STEP_MS = 20L

internal class Music(
    private val resources: Resources,
    looper: Looper = playerThread.looper,
) : AutoCloseable {
    private val handler = Handler(looper)

    /** These belong to the handler's thread. */
    private var player: MediaPlayer? = null
    private var volume = 0f
    private var nextStep: Runnable? = null

    fun play(music: Command.PlayMusic) {
        handler.post { start(music) }
    }

    fun fade(fade: Command.FadeMusic) {
        handler.post { stepTowards(fade.volume, stepsLeft = fade.ms.toLong() / FADE_STEP_MS + 1) }
    }

    fun stop() {
        handler.post(::release)
    }

    override fun close() = stop()

    private fun start(music: Command.PlayMusic) {
        release()
        val next = MediaPlayer().also { player = it }
        try {
            next.setAudioAttributes(AudioAttributes.Builder().setUsage(AudioAttributes.USAGE_GAME).build())
            resources.openRawResourceFd(musicResources.getValue(music.piece)).use {
                next.setDataSource(it.fileDescriptor, it.startOffset, it.length)
            }
            next.prepare()
            next.isLooping = music.repeats
            stepTowards(music.volume, stepsLeft = 1)
            next.start()
        } catch (error: Exception) {
            // The game is whole without it.
            Log.w("Crownhop", "the music can't be played", error)
            release()
        }
    }

    private fun stepTowards(
        target: Float,
        stepsLeft: Long,
    ) {
        nextStep?.let(handler::removeCallbacks)
        val player = player ?: return
        volume += (target - volume) / stepsLeft
        player.setVolume(volume, volume)
        if (stepsLeft > 1) {
            nextStep = Runnable { stepTowards(target, stepsLeft - 1) }.also { handler.postDelayed(it, FADE_STEP_MS) }
        }
    }

    private fun release() {
        player?.release()
        player = null
    }
}
