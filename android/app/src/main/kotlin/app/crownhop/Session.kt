// The running game, which outlives a rotation.
package app.crownhop

import android.app.Application
import android.content.Context
import android.content.pm.PackageManager
import android.os.Handler
import android.os.Looper
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.setValue
import androidx.lifecycle.ViewModel
import app.crownhop.bindings.Crownhop
import app.crownhop.bindings.Shell
import app.crownhop.bindings.StartException
import app.crownhop.core.Command
import app.crownhop.core.Input
import app.crownhop.core.Screen
import app.crownhop.device.Documents
import app.crownhop.device.Music
import app.crownhop.device.Network
import app.crownhop.device.Recordings
import app.crownhop.device.Sounds
import app.crownhop.device.Voice
import app.crownhop.device.copyText
import app.crownhop.device.pastedText
import java.io.File
import java.util.TimeZone
import java.util.concurrent.ExecutorService
import java.util.concurrent.Executors

/**
 * Makes every call into the library, so that none runs on the UI thread. There is one for the process, so a game has
 * always let go of its folder before the next one opens it.
 */
internal val gameThread: ExecutorService = Executors.newSingleThreadExecutor { Thread(it, "crownhop-game") }

/** The manifest entry that holds the relay's address. */
internal const val RELAY_KEY = "app.crownhop.relay"

/** The manifest entry that holds the address of the site that links name. */
internal const val SITE_KEY = "app.crownhop.site"

/** Empty in a build that was given none. */
internal fun Context.address(key: String): String =
    packageManager
        .getApplicationInfo(packageName, PackageManager.GET_META_DATA)
        .metaData
        .getString(key)
        .orEmpty()

/** The backup rules name this folder too. */
internal const val SAVE_FOLDER = "progress"

internal class Session(
    private val app: Application,
) : ViewModel(),
    Shell {
    /** The newest screen. It is set on the UI thread: a write that races the first composition can go unnoticed. */
    var screen by mutableStateOf<Screen?>(null)
        private set

    /** Why the game could not start. */
    var failure by mutableStateOf<String?>(null)
        private set

    /** Takes the commands that need a window, while there is one. */
    var activityCommands: ActivityCommands? = null

    val documents = Documents(app.contentResolver, ::send)

    private val main = Handler(Looper.getMainLooper())
    private val sounds = Sounds(app).also(::addCloseable)
    private val music = Music(app.resources).also(::addCloseable)
    private val voice = Voice(app, ::send).also(::addCloseable)
    private val recordings = Recordings(app.assets, onFailure = voice::speak).also(::addCloseable)
    private val network = Network(::send).also(::addCloseable)
    private var asleep = false

    /** Belongs to [gameThread]. */
    private var game: Crownhop? = null

    init {
        gameThread.execute(::start)
    }

    fun send(input: Input) = gameThread.execute { game?.send(input) }

    fun wake() {
        if (asleep) send(Input.Awake)
        asleep = false
    }

    /** Saves at once, since the system may end the process from now on without warning. */
    fun sleep() {
        asleep = true
        send(Input.Asleep)
        gameThread.execute { game?.flush() }
    }

    override fun show(screen: Screen) {
        main.post { this.screen = screen }
    }

    override fun perform(command: Command) {
        when (command) {
            is Command.Play -> sounds.play(command.sound)
            is Command.PlayMusic -> music.play(command)
            is Command.FadeMusic -> music.fade(command)
            is Command.StopMusic -> music.stop()
            is Command.Speak -> speak(command)
            is Command.Hush -> hush()
            is Command.Fetch -> network.fetch(command.id, command.request)
            is Command.CancelFetch -> network.cancel(command.id)
            is Command.Copy -> main.post { app.copyText(command.text) }
            is Command.Paste -> main.post { send(Input.LinkOpened(app.pastedText())) }
            is Command.Vibrate -> main.post { activityCommands?.vibrate(command.haptic) }
            is Command.Share -> main.post { activityCommands?.share(command.text) }
            is Command.SaveFile -> main.post { activityCommands?.saveFile(command) }
            is Command.OpenFile -> main.post { activityCommands?.openFile(command) }
        }
    }

    override fun utcOffsetSeconds(): Int = TimeZone.getDefault().getOffset(System.currentTimeMillis()) / 1000

    override fun onCleared() =
        gameThread.execute {
            game?.close()
            game = null
        }

    private fun speak(line: Command.Speak) {
        if (line.clips.isEmpty()) {
            recordings.stop()
            voice.speak(line)
        } else {
            voice.hush()
            recordings.play(line)
        }
    }

    private fun hush() {
        recordings.stop()
        voice.hush()
    }

    private fun start() {
        try {
            game = Crownhop(this, File(app.filesDir, SAVE_FOLDER).path, app.address(RELAY_KEY), app.address(SITE_KEY))
        } catch (error: StartException) {
            main.post { failure = error.message }
        }
    }
}
