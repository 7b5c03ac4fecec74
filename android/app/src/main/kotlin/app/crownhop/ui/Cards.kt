// The cards of a menu.
package app.crownhop.ui

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.offset
import androidx.compose.foundation.layout.padding
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import androidx.compose.ui.unit.max
import app.crownhop.core.CardSize
import app.crownhop.core.MenuCard

private class CardStyle(
    val label: Type,
    val detail: Type,
    val badge: Dp,
    val inset: Dp,
)

private val CardSize.style
    get() =
        when (this) {
            CardSize.LARGE -> CardStyle(Type.Name, Type.Detail, 28.dp, 6.dp)
            else -> CardStyle(Type.CardLabel, Type.SmallDetail, 22.dp, 4.dp)
        }

private val CardMargin = 7.dp

/** More badges than a corner can hold without hiding the picture go in a row below. */
private fun MenuCard.hasBadgeRow(size: CardSize) = badges.size > if (size == CardSize.LARGE) 2 else 1

/** A large or medium card. Pictures line up along the top of a row. */
@Composable
internal fun PictureCard(
    card: MenuCard,
    size: CardSize,
    picture: Dp,
    modifier: Modifier = Modifier,
) {
    val style = size.style
    val wordsFrom = (CardMargin + picture).takeIf { size == CardSize.MEDIUM && card.detail.isNotEmpty() }
    val badges = @Composable { for (badge in card.badges) Art(badge.art, style.badge) }
    Slab(card.control, modifier, palette.tint(card.tint), wordsFrom = wordsFrom) { face ->
        Column(Modifier.fillMaxSize().padding(style.inset, CardMargin), horizontalAlignment = Alignment.CenterHorizontally) {
            Art(card.control.art, picture, opacity = face.opacity)
            Column(Modifier.weight(1f), Arrangement.Center, Alignment.CenterHorizontally) {
                Words(card.control.label, style.label, colour = face.ink)
                Words(card.detail, style.detail, colour = face.softInk)
            }
            if (card.hasBadgeRow(size)) Row { badges() }
        }
        if (!card.hasBadgeRow(size)) {
            Column(Modifier.matchParentSize().padding(style.inset), horizontalAlignment = Alignment.End) { badges() }
        }
    }
}

/** The height of a [PictureCard], less its picture. */
@Composable
internal fun MenuCard.frameHeight(
    size: CardSize,
    width: Dp,
): Dp {
    val style = size.style
    val inner = width - style.inset * 2
    val badgeRow = if (hasBadgeRow(size)) style.badge else 0.dp
    return style.label.height(control.label, inner) + style.detail.height(detail, inner) + badgeRow + CardMargin * 2 + Lip
}

/** A key or a day. */
@Composable
internal fun KeyCard(
    card: MenuCard,
    side: Dp,
    modifier: Modifier = Modifier,
) = Slab(card.control, modifier.height(max(side, RoundSide)), palette.tint(card.tint), corner = side / 4, hand = Hand.SMALL) { face ->
    if (card.control.art.isEmpty()) {
        Words(card.control.label, Type.Key, Modifier.padding(horizontal = Outline * 2), face.ink)
    } else {
        Art(card.control.art, side * 0.7f, opacity = face.opacity)
    }
    card.badges.firstOrNull()?.let { badge ->
        Box(Modifier.matchParentSize(), Alignment.TopEnd) { Art(badge.art, 20.dp, Modifier.offset(3.dp, (-4).dp)) }
    }
}
