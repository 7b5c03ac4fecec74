// The table on a tall screen: one column, with the board across it.
package app.crownhop.ui

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.Spacer
import androidx.compose.foundation.layout.fillMaxHeight
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.width
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.DpSize
import androidx.compose.ui.unit.dp
import androidx.compose.ui.unit.max
import androidx.compose.ui.unit.min
import app.crownhop.core.Tabletop

/** How much of the row the near seat has, when it shares one with the controls. */
private const val SEAT_SHARE = 0.38f

/** Under this width, the labels of four controls wrap. */
private val NarrowPhone = 360.dp

/** Where the height goes. No text or control enters into it, so the board never moves during a game. */
private data class Heights(
    val board: Dp,
    /** What the far prompt has, if there is one. */
    val farPrompt: Dp,
    val farSeat: Dp,
    /** The gap above and below the board and each seat. */
    val air: Dp,
    val farSeatInBar: Boolean,
    val nearSeatBesideControls: Boolean,
)

@Composable
private fun heights(
    table: Tabletop,
    space: DpSize,
): Heights {
    val full = space.width - BoardMargin * 2
    val prompt = promptHeight(2)
    val farPrompt = if (table.farPrompt == null) 0.dp else prompt
    val steps = if (table.steps.isEmpty()) 0.dp else StepsHeight
    val seats = SeatHeight * listOfNotNull(table.near, table.far).size
    val label = if (space.width < NarrowPhone) max(labelRoom, WrappedLabel) else labelRoom
    var left = space.height - BarHeight - farPrompt - seats - steps - prompt - Gap - ControlFrame - label - Margin - Gap

    val farSeatInBar = left < full && table.far != null
    if (farSeatInBar) left += SeatHeight
    val nearSeatBesideControls = left < full && table.near != null && space.width > 560.dp * textWidening
    if (nearSeatBesideControls) left += SeatHeight

    val board = left.coerceIn(min(full, space.height / 3), full)
    // Spare height goes to a third line of prompt, then to the far player's face, then to air.
    val spare = (left - board - Type.Body.line).coerceAtLeast(0.dp)
    val face = if (table.far == null || farSeatInBar) 0.dp else min(spare, 42.dp)
    return Heights(board, farPrompt, SeatHeight + face, Gap / 4 + (spare - face) / 6, farSeatInBar, nearSeatBesideControls)
}

@Composable
internal fun UprightTable(
    table: Tabletop,
    bar: Bar,
    space: DpSize,
) {
    val heights = heights(table, space)
    val width = space.width - Margin * 2
    val column = Modifier.width(width)
    Column(Modifier.fillMaxSize().padding(bottom = Margin), horizontalAlignment = Alignment.CenterHorizontally) {
        val far = table.far
        val near = table.near
        TopBar(bar, column.height(BarHeight)) {
            if (far != null && heights.farSeatInBar) SeatView(far, width > 500.dp, Modifier.facingFar(table)) else Title(bar.title)
        }
        table.farPrompt?.let { PromptPlace(it, column.height(heights.farPrompt).facingFar(table)) }
        Column(
            Modifier.padding(vertical = heights.air),
            Arrangement.spacedBy(heights.air),
            Alignment.CenterHorizontally,
        ) {
            if (far != null &&
                !heights.farSeatInBar
            ) {
                SeatView(far, wide = true, Modifier.padding(horizontal = Margin).facingFar(table), heights.farSeat)
            }
            PlayingBoard(table.board, heights.board)
            if (near != null && !heights.nearSeatBesideControls) SeatView(near, wide = true, Modifier.padding(horizontal = Margin))
        }
        Steps(table.steps, width)
        PromptPlace(table.prompt, column.weight(1f))
        Spacer(Modifier.height(Gap))
        Row(Modifier.heightIn(min = ControlFrame + labelRoom), Arrangement.spacedBy(Gap), Alignment.CenterVertically) {
            if (near != null && heights.nearSeatBesideControls) {
                Box(Modifier.width(width * SEAT_SHARE)) { SeatView(near, wide = false) }
                Box(Modifier.width(width * (1 - SEAT_SHARE) - Gap), Alignment.CenterEnd) {
                    TableControls(table.controls, width * (1 - SEAT_SHARE) - Gap)
                }
            } else {
                TableControls(table.controls, width, Modifier.align(Alignment.Bottom))
            }
        }
    }
}
