// The two hills behind every screen but a table.
package app.crownhop.ui

import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.runtime.Composable
import androidx.compose.ui.AbsoluteAlignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.scale
import androidx.compose.ui.unit.DpSize
import androidx.compose.ui.unit.min

@Composable
internal fun Meadow(window: DpSize) =
    Box(Modifier.fillMaxSize()) {
        val side = min(window.width * 0.64f, window.height * 0.9f)
        Art("meadow", side, Modifier.align(AbsoluteAlignment.BottomLeft))
        Art("meadow", side * 0.85f, Modifier.align(AbsoluteAlignment.BottomRight).scale(-1f, 1f))
    }
