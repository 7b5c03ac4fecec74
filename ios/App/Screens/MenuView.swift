import CrownhopCore
import CrownhopKit
import SwiftUI

/// A prompt, then groups of picture cards.
struct MenuView: View {
  let menu: CardMenu
  let size: CGSize
  @Environment(\.metrics) private var metrics

  var body: some View {
    let plan = MenuPlan(menu: menu, size: size, metrics: metrics)
    CentredScroll(height: size.height) {
      VStack(spacing: plan.gap) {
        if let prompt = menu.prompt {
          if let host = plan.host {
            Art(name: prompt.art)
              .frame(width: host, height: host)
          }
          let words = Prompt(art: "", text: prompt.text, replay: prompt.replay)
          PromptBubble(prompt: plan.host == nil ? prompt : words, textSize: plan.promptSize)
            .frame(width: plan.promptWidth)
        }
        ForEach(Array(menu.groups.enumerated()), id: \.offset) { group in
          cards(of: group.element, plan: plan)
            .zIndex(-Double(group.offset))
        }
      }
      .frame(width: plan.width)
      .padding(.vertical, plan.gap)
    }
  }

  private func cards(of group: CardGroup, plan: MenuPlan) -> some View {
    let tiling = plan.tiling(of: group)
    let skip = Int(group.skip)
    return VStack(spacing: metrics(6)) {
      Words(text: group.title, size: 19, bold: true)
        .multilineTextAlignment(.center)
        .accessibilityAddTraits(.isHeader)
      if !group.headings.isEmpty {
        Tiles(tiling: tiling, count: group.headings.count) { place in
          Words(text: group.headings[place], size: 14)
            .lineLimit(1)
            .minimumScaleFactor(0.4)
        }
        .foregroundStyle(Color(paint: .softInk))
        .accessibilityHidden(true)
      }
      Tiles(
        tiling: tiling,
        count: skip + group.cards.count,
        alignment: group.columns == nil ? .center : .leading
      ) { place in
        if place < skip {
          Color.clear
        } else {
          CardView(
            card: group.cards[place - skip],
            size: group.size,
            width: tiling.tileWidth,
            picture: plan.picture(in: group)
          )
        }
      }
    }
  }
}
