// Sizes a menu's cards so that a child sees all of them, or at least sees that there are more.
package app.crownhop.ui

import androidx.compose.runtime.Composable
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.DpSize
import androidx.compose.ui.unit.dp
import androidx.compose.ui.unit.max
import androidx.compose.ui.unit.min
import app.crownhop.core.CardGroup
import app.crownhop.core.CardSize

internal data class GroupPlan(
    val group: CardGroup,
    val grid: Grid,
    /** The part of each row's height that can give: a card's picture, or the whole of a square key. */
    val picture: Dp,
) {
    val rows = grid.rows(group.skip.toInt() + group.cards.size)

    /** One card alone under a long row looks left over. */
    val strandsOne = grid.columns > 2 && group.cards.size % grid.columns == 1
}

/** The plans for a menu's groups, and the height that they leave. */
internal data class MenuPlan(
    val groups: List<GroupPlan>,
    val spare: Dp,
)

/** Fixed columns may take half the screen's margins and close up to this, so that a week of days fits a small phone. */
private val SqueezedGap = 2.dp

private val SmallestPicture = 48.dp

/** How much of the next row shows when a menu has to scroll. */
private val Glimpse = 44.dp

/** How much of that row is out of view, or it would look like the last. */
private val Hidden = 28.dp

/** From full size down to the least that pictures give up. */
private val Shrinkings = (20 downTo 10).map { it / 20f }

/** How much wider than their least cards would like to be, on a screen with height to spare. */
private val Roominess = listOf(2f, 1.4f)

@Composable
internal fun planGroups(
    groups: List<CardGroup>,
    space: DpSize,
): MenuPlan {
    val roomy = Roominess.map { sketch(groups, space.width, it) }.filter { it.plans.none(GroupPlan::strandsOne) }
    val full = sketch(groups, space.width, 1f)
    val tight = Shrinkings.map { share -> full.copy(plans = full.plans.map { it.shrunk(share) }) }
    val best =
        (roomy + tight).find { sketch -> sketch.rowEnds.all { it <= space.height } }
            ?: tight.find { it.cutsRowAt(space.height) }
            ?: tight.last()
    return MenuPlan(best.plans, space.height - (best.rowEnds.lastOrNull() ?: 0.dp))
}

/** A way to lay out a menu, with the measured heights of each group's title and of its rows less their pictures. */
private data class Sketch(
    val plans: List<GroupPlan>,
    val titles: List<Dp>,
    val frames: List<List<Dp>>,
) {
    val rowEnds: List<Dp>
        get() =
            plans
                .flatMapIndexed { index, plan ->
                    frames[index].mapIndexed { row, frame ->
                        frame + plan.picture +
                            if (row == 0) titles[index] + GroupGap else plan.grid.gap
                    }
                }.runningFold(-GroupGap, Dp::plus)
                .drop(1)

    fun cutsRowAt(height: Dp) = rowEnds.zipWithNext().any { (above, end) -> height in above + Glimpse..end - Hidden }
}

@Composable
private fun sketch(
    groups: List<CardGroup>,
    width: Dp,
    roominess: Float,
): Sketch {
    val plans = mutableListOf<GroupPlan>()
    for (group in groups) plans += group.plan(width, roominess, plans.lastOrNull { it.group.size == group.size })
    return Sketch(plans, plans.map { it.titleHeight(width) }, plans.map { it.rowFrames() })
}

@Composable
private fun CardGroup.plan(
    width: Dp,
    roominess: Float,
    above: GroupPlan?,
): GroupPlan {
    val (least, most, gap) =
        when (size) {
            CardSize.LARGE -> Triple(140.dp * textWidening, 280.dp * textWidening, 10.dp)
            CardSize.MEDIUM -> Triple(76.dp * textWidening, 170.dp * textWidening, Gap)
            CardSize.SMALL -> Triple(RoundSide, 76.dp, 4.dp)
        }
    // However roomy, cards that can stand two abreast do.
    val cells = minOf(least * roominess, most, width / 2 - gap).coerceAtLeast(least)..most
    val fixed = columns?.let { Grid.fixed(it.toInt(), width, most, gap) }
    val balanced = Grid.balanced(cards.size, width, cells, gap)
    val grid =
        when {
            fixed != null && fixed.cell < least -> Grid.fixed(fixed.columns, width + Margin, least, SqueezedGap)
            fixed != null -> fixed
            above != null && balanced.rows(cards.size) == 1 -> balanced.copy(cell = min(balanced.cell, above.grid.cell))
            else -> balanced
        }
    val picture =
        when (size) {
            CardSize.LARGE -> min(grid.cell / textWidening, 250.dp) * 0.65f
            CardSize.MEDIUM -> grid.cell / textWidening * 0.55f
            CardSize.SMALL -> max(grid.cell, RoundSide)
        }
    return GroupPlan(this, grid, max(picture, min(SmallestPicture, grid.cell - Margin)))
}

private fun GroupPlan.shrunk(share: Float): GroupPlan {
    val smaller = max(picture * share, min(picture, SmallestPicture))
    return copy(picture = smaller, grid = if (group.size == CardSize.SMALL) grid.copy(cell = min(grid.cell, smaller)) else grid)
}

/** The height of each row, less its pictures. */
@Composable
private fun GroupPlan.rowFrames(): List<Dp> =
    if (group.size == CardSize.SMALL) {
        List(rows) { 0.dp }
    } else {
        group.cards.chunked(grid.columns).map { row -> row.maxOf { it.frameHeight(group.size, grid.cell) } }
    }

@Composable
private fun GroupPlan.titleHeight(width: Dp): Dp {
    val title = if (group.title.isEmpty()) 0.dp else Type.Name.height(group.title, width) + TitleGap
    return title + if (group.headings.isEmpty()) 0.dp else Type.Label.line + TitleGap
}
