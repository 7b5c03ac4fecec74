// Plays recorded sentences from the package's assets, one after another.
package app.crownhop.device

import android.content.res.AssetManager
import android.media.AudioAttributes
import android.media.MediaPlayer
import android.os.Handler
import android.os.HandlerThread
import android.os.Looper
import android.util.Log
import app.crownhop.core.Command
import java.io.IOException

internal val speechAttributes: AudioAttributes
    get() =
        AudioAttributes
            .Builder()
            .setUsage(AudioAttributes.USAGE_GAME)
            .setContentType(AudioAttributes.CONTENT_TYPE_SPEECH)
            .build()

/** Preparing a player blocks, so it is done on this thread, which lasts as long as the process. */
internal val playerThread by lazy { HandlerThread("crownhop-players").apply { start() } }

internal class Recordings(
    private val assets: AssetManager,
    looper: Looper = playerThread.looper,
    private val onFailure: (Command.Speak) -> Unit,
) : AutoCloseable {
    private val handler = Handler(looper)

    /** Belongs to the handler's thread. */
    private var player: MediaPlayer? = null

    fun play(line: Command.Speak) = instead { start(line, 0) }

    fun stop() = instead(::release)

    override fun close() = stop()

    private fun instead(work: () -> Unit) {
        handler.removeCallbacksAndMessages(null)
        handler.post(work)
    }

    private fun start(
        line: Command.Speak,
        index: Int,
    ) {
        release()
        val file = line.clips.getOrNull(index) ?: return
        val next = MediaPlayer().also { player = it }
        try {
            next.setAudioAttributes(speechAttributes)
            assets.openFd("${line.language}/$file").use { next.setDataSource(it.fileDescriptor, it.startOffset, it.length) }
            next.setOnErrorListener { failed, what, _ ->
                if (failed === player) fail(line, IOException("the player stopped with error $what"))
                true
            }
            next.setOnCompletionListener { if (it === player) start(line, index + 1) }
            next.prepare()
            next.start()
        } catch (error: IOException) {
            fail(line, error)
        } catch (error: RuntimeException) {
            fail(line, error)
        }
    }

    private fun fail(
        line: Command.Speak,
        error: Exception,
    ) {
        Log.w("Crownhop", "a clip can't be played", error)
        release()
        onFailure(line)
    }

    private fun release() {
        player?.release()
        player = null
    }
}
