import CrownhopCore
import CrownhopKit
import SwiftUI

/// A column to read.
struct PageView: View {
  let page: ReadingPage
  let size: CGSize
  @Environment(\.metrics) private var metrics

  private var width: CGFloat {
    max(0, min(size.width - 24, metrics(680)))
  }

  /// The side of a diagram or a code.
  private var side: CGFloat {
    max(0, min(metrics(300), width - metrics(36), size.height - 24))
  }

  var body: some View {
    ScrollView {
      LazyVStack(spacing: metrics(14)) {
        ForEach(Array(page.blocks.enumerated()), id: \.offset) { block in
          view(of: block.element)
        }
      }
      .padding(metrics(18))
      .frame(width: width)
      .background { Panel() }
      .padding(.top, metrics(4))
      .padding(.bottom, metrics(16))
      .frame(maxWidth: .infinity)
    }
    .scrollBounceBehavior(.basedOnSize)
  }

  @ViewBuilder private func view(of block: PageBlock) -> some View {
    switch block {
    case .heading(let text):
      Words(text: text, size: 24, bold: true)
        .accessibilityAddTraits(.isHeader)
        .frame(maxWidth: .infinity, alignment: .leading)
    case .paragraph(let text):
      Words(text: text, size: 19)
        .frame(maxWidth: .infinity, alignment: .leading)
    case .bubble(let prompt):
      PromptBubble(prompt: prompt)
    case .illustration(let picture):
      Art(name: picture.art, side: 140)
        .described(as: picture.spoken)
    case .diagram(let board, let caption):
      VStack(spacing: metrics(6)) {
        BoardPicture(art: board.art, stage: Stage(still: board.sprites), side: side)
          .described(as: board.spoken)
        Words(text: caption, size: 16)
          .multilineTextAlignment(.center)
          .foregroundStyle(Color(paint: .softInk))
      }
    case .code(let link, let spoken, let width, let modules):
      VStack(spacing: metrics(6)) {
        code(width: Int(width), modules: modules)
          .described(as: spoken)
        Words(text: link, size: 14)
          .multilineTextAlignment(.center)
          .textSelection(.enabled)
      }
    case .controls(let controls):
      WideControls(controls: controls)
    }
  }

  /// One path for all the modules, so that no seam shows between them.
  private func code(width: Int, modules: [Bool]) -> some View {
    let count = max(1, width)
    // A code is of no use unless it is seen whole.
    let side = min(self.side, size.height / 2)
    let unit = side / CGFloat(count)
    return Path { path in
      for (index, isBlack) in modules.enumerated() where isBlack {
        let corner = CGPoint(x: CGFloat(index % count) * unit, y: CGFloat(index / count) * unit)
        path.addRect(CGRect(origin: corner, size: CGSize(width: unit, height: unit)))
      }
    }
    .fill(Color.black)
    .frame(width: side, height: side)
    .background { Color.white }
  }
}
