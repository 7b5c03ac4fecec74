// The three shapes of control: round, tall and wide.
package app.crownhop.ui

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.FlowRow
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.requiredSize
import androidx.compose.foundation.layout.sizeIn
import androidx.compose.runtime.Composable
import androidx.compose.runtime.key
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import app.crownhop.core.Control

internal val RoundSide = 48.dp
internal val ControlSide = 64.dp
internal val ControlArt = 40.dp

/** A tall control's height, less its label. */
internal val ControlFrame = ControlArt + Lip + 10.dp

@Composable
internal fun RoundControl(
    control: Control,
    modifier: Modifier = Modifier,
) = Slab(control, modifier.requiredSize(RoundSide, RoundSide + Lip), corner = RoundSide, hand = Hand.SMALL) { face ->
    Art(control.art, 30.dp, opacity = face.opacity)
}

/** A picture over its label. */
@Composable
internal fun TallControl(
    control: Control,
    modifier: Modifier = Modifier,
    picture: Dp = ControlArt,
) = Slab(control, modifier.heightIn(min = ControlSide), wordsFrom = picture + 5.dp) { face ->
    Column(Modifier.padding(5.dp), horizontalAlignment = Alignment.CenterHorizontally) {
        Art(control.art, picture, opacity = face.opacity)
        Words(control.label, Type.Label, colour = face.ink)
    }
}

/** Controls with the label beside the picture, in centred rows that wrap. */
@Composable
internal fun WideControls(
    controls: List<Control>,
    modifier: Modifier = Modifier,
) = FlowRow(
    modifier,
    horizontalArrangement = Arrangement.spacedBy(Margin, Alignment.CenterHorizontally),
    verticalArrangement = Arrangement.spacedBy(Margin),
) {
    for (control in controls) key(control.id) { WideControl(control) }
}

@Composable
private fun WideControl(control: Control) =
    Slab(control, Modifier.sizeIn(minWidth = 128.dp, minHeight = ControlSide + Lip)) { face ->
        Row(
            Modifier.padding(horizontal = 14.dp, vertical = Gap),
            horizontalArrangement = Arrangement.spacedBy(Gap),
            verticalAlignment = Alignment.CenterVertically,
        ) {
            Art(control.art, ControlArt, opacity = face.opacity)
            Words(control.label, Type.WideLabel, colour = face.ink)
        }
    }
