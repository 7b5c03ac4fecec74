// Plays through the generated Kotlin, with no Android around it.
package app.crownhop.binding

import app.crownhop.bindings.Crownhop
import app.crownhop.bindings.Shell
import app.crownhop.core.Command
import app.crownhop.core.Input
import app.crownhop.core.Insets
import app.crownhop.core.Screen
import app.crownhop.core.Viewport
import app.crownhop.journey.Player
import java.io.File

private val Phone = Viewport(360f, 740f, Insets(0f, 0f, 0f, 0f), textScale = 1f, lineSpacing = 1.2f)

open class BindingPlayer(
    private val folder: File,
    private val shown: (Screen) -> Unit = {},
) : Player(),
    AutoCloseable {
    @Volatile final override var screen: Screen? = null
        private set

    private val shell =
        object : Shell {
            override fun show(screen: Screen) {
                shown(screen)
                this@BindingPlayer.screen = screen
            }

            override fun perform(command: Command) {}

            override fun utcOffsetSeconds() = 0
        }
    private var game = start()

    override fun send(input: Input) = game.send(input)

    override fun restart() {
        close()
        screen = null
        game = start()
    }

    override fun close() = game.close()

    private fun start() = Crownhop(shell, folder.path, null, null).apply { send(Input.Window(Phone)) }
}
