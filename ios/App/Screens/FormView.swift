import CrownhopCore
import CrownhopKit
import SwiftUI

/// Settings: a panel of options for each row.
struct FormView: View {
  let form: ChoiceForm
  let size: CGSize
  @Environment(\.metrics) private var metrics

  var body: some View {
    let plan = FormPlan(form: form, size: size, metrics: metrics)
    CentredScroll(height: size.height) {
      Tiles(tiling: plan.panels, count: form.rows.count) { place in
        panel(for: form.rows[place], plan: plan)
      }
      .padding(.top, metrics(4))
      .padding(.bottom, metrics(16))
    }
  }

  private func panel(for row: ChoiceRow, plan: FormPlan) -> some View {
    VStack(alignment: .leading, spacing: 0) {
      Words(text: row.title, size: 19, bold: true)
        .fixedSize(horizontal: false, vertical: true)
        .accessibilityAddTraits(.isHeader)
      Words(text: row.help, size: 15)
        .fixedSize(horizontal: false, vertical: true)
        .foregroundStyle(Color(paint: .softInk))
      Spacer(minLength: metrics(10))
      Tiles(tiling: plan.options(of: row), count: row.options.count) { place in
        TallControl(control: row.options[place], picture: plan.picture(in: row))
      }
      .frame(maxWidth: .infinity)
    }
    .padding(plan.padding)
    .background { Panel() }
    .accessibilityElement(children: .contain)
  }
}
