//! A folder's programs are built once, whatever happens to the cache.

use super::{GENERATOR, contents, sum};
use crate::judge::if_judged;
use crate::support::{Folder, Ran};

fn judge(folder: &Folder) -> Option<Ran> {
    let mut command = folder.command(&["judge", "sum", "wrong.c", "--json", "--explain", "900"]);
    command.env("GRIDRUN_CACHE", folder.path("cache"));
    if_judged(Ran::of(command, "")).map(|ran| ran.expect(1, &["wrong-answer", "91"]))
}

fn written(folder: &Folder) -> Vec<std::time::SystemTime> {
    contents(folder, "cache").keys().map(|path| std::fs::metadata(path).unwrap().modified().unwrap()).collect()
}

#[test]
fn a_second_verdict_builds_nothing_and_a_change_rebuilds_only_its_file() {
    let folder = sum();
    let Some(_) = judge(&folder) else { return };
    let (first, count) = (written(&folder), |kind: &str| contents(&folder, &format!("cache/{kind}")).len() - 1);
    judge(&folder);
    assert_eq!((written(&folder), count("programs"), count("suites")), (first, 3, 1));
    judge(folder.write("sum/generator.c", GENERATOR.replace("8 +", "9 +")));
    assert_eq!((count("programs"), count("suites")), (4, 2));
}

#[test]
fn a_damaged_cache_is_rebuilt() {
    let folder = sum();
    let Some(first) = judge(&folder) else { return };
    let damages: [fn(&mut Vec<u8>); 3] = [|bytes| bytes.truncate(200), |bytes| bytes[300] ^= 1, Vec::clear];
    for damage in damages {
        for (path, mut bytes) in contents(&folder, "cache").into_iter().filter(|(_, bytes)| !bytes.is_empty()) {
            damage(&mut bytes);
            std::fs::write(path, bytes).unwrap();
        }
        let damaged = contents(&folder, "cache");
        assert_eq!(judge(&folder).unwrap().json()[0]["counterexample"], first.json()[0]["counterexample"]);
        assert_eq!(contents(&folder, "cache").iter().filter(|(path, bytes)| damaged[*path] != **bytes).count(), 4);
    }
}

#[test]
fn several_judges_may_fill_the_cache_at_once() {
    let folder = sum();
    std::thread::scope(|scope| {
        (0..4).for_each(|_| _ = scope.spawn(|| judge(&folder).map(|ran| assert_eq!(ran.err, ""))))
    });
}

#[test]
fn a_cache_that_cannot_be_written_costs_only_time() {
    let folder = sum();
    if let Some(ran) = judge(folder.write("cache", "a file")) {
        ran.expect(1, &["cannot write to the cache", "GRIDRUN_CACHE"]);
    }
    assert_eq!(folder.read("cache"), "a file");
}
