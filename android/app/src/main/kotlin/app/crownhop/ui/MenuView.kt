// A menu: its prompt, then its groups of cards.
package app.crownhop.ui

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.width
import androidx.compose.foundation.layout.wrapContentWidth
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.semantics.heading
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.DpSize
import androidx.compose.ui.unit.dp
import androidx.compose.ui.unit.min
import app.crownhop.core.CardGroup
import app.crownhop.core.CardMenu
import app.crownhop.core.CardSize
import app.crownhop.core.Prompt

private val WidestMenu = 1100.dp
private val WidestPrompt = 520.dp
internal val GroupGap = 12.dp
internal val TitleGap = 6.dp
private val PromptColumn = 260.dp

/** The sizes at which a prompt's picture stands over its bubble, and the share of spare height that it may take. */
private val HostSides = 96.dp..180.dp
private const val HOST_SHARE = 0.75f

/** On a short, wide screen the prompt goes beside a keypad or a calendar, or else takes the title's place. */
@Composable
internal fun MenuView(
    menu: CardMenu,
    bar: Bar,
    space: DpSize,
) {
    val prompt = menu.prompt?.takeIf { space.height < ShortScreen && space.width > space.height }
    val keys = menu.groups.any { it.columns != null }
    val inBar = min(space.width - Margin * 2 - (RoundSide + Gap) * (bar.tools.size + 1), WidestPrompt * textWidening)
    when {
        prompt != null && keys && space.width > PromptColumn * 2.4f -> {
            UnderBar(bar) { Beside(prompt, menu.groups, it) }
        }

        prompt != null && !keys && prompt.height(inBar) < space.height / 4 -> {
            UnderBar(bar, { PromptView(prompt, Modifier.width(inBar).padding(top = 4.dp)) }) { Stacked(null, menu.groups, it) }
        }

        else -> {
            UnderBar(bar) { Stacked(menu.prompt, menu.groups, it) }
        }
    }
}

@Composable
private fun Beside(
    prompt: Prompt,
    groups: List<CardGroup>,
    space: DpSize,
) = Row(horizontalArrangement = Arrangement.spacedBy(Margin)) {
    val column = min(PromptColumn * textWidening, space.width * 0.4f)
    Box(Modifier.heightIn(min = space.height), Alignment.Center) { FreePromptView(prompt, column) }
    Stacked(null, groups, space.copy(width = min(space.width - column - Margin, 440.dp)))
}

@Composable
private fun Stacked(
    prompt: Prompt?,
    groups: List<CardGroup>,
    space: DpSize,
) {
    val width = min(space.width, WidestMenu)
    val promptWidth = min(width, WidestPrompt * textWidening)
    val belowPrompt = space.height - (prompt?.let { it.height(promptWidth) + GroupGap } ?: 0.dp)
    val (plans, spare) = planGroups(groups, DpSize(width, belowPrompt))
    val host = min(spare * HOST_SHARE, HostSides.endInclusive)
    Column(
        Modifier.width(width).heightIn(min = space.height),
        Arrangement.spacedBy(GroupGap, Alignment.CenterVertically),
        Alignment.CenterHorizontally,
    ) {
        if (prompt != null) {
            if (host in HostSides) HostPromptView(prompt, host, promptWidth) else FreePromptView(prompt, promptWidth)
        }
        plans.forEachIndexed { index, plan -> GroupView(plan, Modifier.overNext(index)) }
    }
}

@Composable
private fun GroupView(
    plan: GroupPlan,
    modifier: Modifier,
) = Column(modifier, Arrangement.spacedBy(TitleGap), Alignment.CenterHorizontally) {
    val (group, grid, picture) = plan
    val overMargins = Modifier.wrapContentWidth(unbounded = true)
    Words(group.title, Type.Name, Modifier.semantics { heading() }, palette.softInk)
    if (group.headings.isNotEmpty()) {
        Row(overMargins, Arrangement.spacedBy(grid.gap)) {
            val place = Modifier.width(grid.cell).padding(horizontal = 1.dp)
            for (heading in group.headings) Words(heading, Type.Label, place, palette.softInk)
        }
    }
    val cards = List(group.skip.toInt()) { null } + group.cards
    val trailing = if (group.columns == null) 0 else plan.rows * grid.columns - cards.size
    GridView(grid, cards + List(trailing) { null }, { it.control.id }, overMargins) { card, place ->
        if (group.size == CardSize.SMALL) KeyCard(card, grid.cell, place) else PictureCard(card, group.size, picture, place)
    }
}
