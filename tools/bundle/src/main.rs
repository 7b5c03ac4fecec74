//! Prints a JavaScript module joined with all that it imports.
//!
//! Usage: `crownhop-bundle ENTRY [SPECIFIER…]`. Imports with those specifiers stay as they are.
//! It is a program of its own, so that xtask is quick to compile.

use std::env;
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};
use swc_bundler::{Bundler, Config, Hook, Load, ModuleData, ModuleRecord, Resolve};
use swc_common::sync::Lrc;
use swc_common::{FileName, GLOBALS, Globals, SourceMap, Span};
use swc_ecma_ast::{
    EsVersion, Expr, IdentName, KeyValueProp, MemberExpr, MetaPropExpr, MetaPropKind, PropName,
};
use swc_ecma_loader::resolve::Resolution;
use swc_ecma_parser::{Syntax, parse_file_as_module};

fn main() -> Result<()> {
    let mut arguments = env::args().skip(1);
    let entry = arguments.next().context("name the module to bundle")?;
    let config = Config {
        external_modules: arguments.map(Into::into).collect(),
        ..Config::default()
    };
    let (globals, sources) = (Globals::new(), Sources(Lrc::default()));
    let bundles = GLOBALS.set(&globals, || {
        let (map, hook) = (sources.0.clone(), Box::new(BundleAddress));
        let entries = [("entry".into(), FileName::Real(entry.into()))];
        Bundler::new(&globals, map, &sources, &sources, config, hook).bundle(entries.into())
    })?;
    let [bundle] = &bundles[..] else {
        bail!("a dynamic import would need a bundle of its own");
    };
    let script = swc_ecma_codegen::to_code_default(sources.0, None, &bundle.module);
    print!("{script}");
    Ok(())
}

struct Sources(Lrc<SourceMap>);

impl Load for Sources {
    fn load(&self, name: &FileName) -> Result<ModuleData> {
        let file = self.0.load_file(name.to_string().as_ref())?;
        let (syntax, version) = (Syntax::default(), EsVersion::latest());
        let module = parse_file_as_module(&file, syntax, version, None, &mut Vec::new())
            .map_err(|error| anyhow!("{name}: {}", error.kind().msg()))?;
        Ok(ModuleData {
            fm: file,
            module,
            helpers: Default::default(),
        })
    }
}

impl Resolve for Sources {
    fn resolve(&self, importer: &FileName, specifier: &str) -> Result<Resolution> {
        let path = Path::new(&importer.to_string()).with_file_name(specifier);
        Ok(Resolution {
            filename: FileName::Real(path.canonicalize()?),
            slug: None,
        })
    }
}

/// Every module's `import.meta.url` becomes the bundle's.
struct BundleAddress;

impl Hook for BundleAddress {
    fn get_import_meta_props(&self, span: Span, _: &ModuleRecord) -> Result<Vec<KeyValueProp>> {
        let (url, kind) = (IdentName::from("url"), MetaPropKind::ImportMeta);
        let value = MemberExpr {
            span,
            obj: Box::new(Expr::MetaProp(MetaPropExpr { span, kind })),
            prop: url.clone().into(),
        };
        Ok(vec![KeyValueProp {
            key: PropName::Ident(url),
            value: value.into(),
        }])
    }
}
