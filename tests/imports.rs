//! The page's imports run one way.

use std::{fs, path::Path};

/// Each top-level module of `ui` may use only those of a lower rank. The features share one.
fn rank(module: &str) -> u8 {
    match module {
        "app" => 0,
        "widgets" => 1,
        "header" => 3,
        "page" => 4,
        _ => 2,
    }
}

fn sources(path: &Path) -> Vec<String> {
    match fs::read_dir(path) {
        Ok(folder) => folder.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => vec![fs::read_to_string(path).unwrap()],
    }
}

#[test]
fn no_part_of_the_page_uses_one_beside_or_above_it() {
    let paths = Vec::from_iter(fs::read_dir("src/ui").unwrap().map(|entry| entry.unwrap().path()));
    let name = |path: &Path| path.file_stem().unwrap().to_str().unwrap().to_owned();
    let modules = Vec::from_iter(paths.iter().map(|path| name(path)).filter(|name| name != "mod"));
    let mut imports = 0;
    for path in paths.iter().filter(|path| name(path) != "mod") {
        for source in sources(path) {
            let statements =
                source.split(';').filter_map(|statement| statement.split_once("use ").map(|(_, path)| path));
            for statement in statements.filter(|path| path.starts_with("super") || path.starts_with("crate")) {
                for used in
                    modules.iter().filter(|module| **module != name(path) && statement.contains(&format!("{module}::")))
                {
                    assert!(rank(used) < rank(&name(path)), "{} uses {used}", name(path));
                    imports += 1;
                }
            }
        }
    }
    assert!(imports > modules.len());
}
