//! The chart of speed-ups, drawn from the tables that were saved.

use std::fmt::Write;
use std::fs;
use std::path::Path;

use super::Table;
use super::parts::MEAN;
use crate::Result;

/// Three panels to a column: the part, its title and its colour.
const COLUMNS: [[(&str, &str, &str); 3]; 2] = [
    [("scenes", "Scenes", "#c8501e"), ("robots", "MuJoCo", "#2a7f62"), ("science", "Scientific Python", "#9a7b12")],
    [("games", "Games", "#3568b0"), ("hacks", "Screen savers", "#7d52a8"), ("shaders", "glmark2", "#b03568")],
];
const COLUMN_WIDTH: f64 = 420.0;
const NAME_WIDTH: f64 = 120.0;
const LONGEST_BAR: f64 = 240.0;
const ROW: f64 = 19.0;

fn speedups(folder: &Path, part: &str) -> Vec<(String, f64)> {
    let text = fs::read_to_string(folder.join(format!("{part}.md"))).unwrap_or_default();
    let rows = Table::read(&text).map(|(case, cell)| Some((case.to_owned(), cell.strip_suffix('×')?.parse().ok()?)));
    // A recording's name has its program before the scene, and options after it.
    let short = |case: String| case.trim_start_matches("glmark2-").split(':').next().unwrap_or_default().to_owned();
    rows.flatten().map(|(case, speedup)| (short(case), speedup)).collect()
}

pub fn draw(folder: &Path) -> Result {
    let columns = COLUMNS.map(|panels| panels.map(|(part, title, color)| (title, color, speedups(folder, part))));
    let all = columns.iter().flatten().flat_map(|(.., rows)| rows);
    let Some(greatest) = all.map(|(_, speedup)| *speedup).reduce(f64::max) else { return Ok(()) };
    let unit = LONGEST_BAR / greatest.max(1.0);
    let (mut body, mut height) = (String::new(), 0.0_f64);
    for (left, panels) in [NAME_WIDTH, NAME_WIDTH + COLUMN_WIDTH].into_iter().zip(columns) {
        let mut y = 64.0;
        for (title, color, mut rows) in panels {
            let Some((_, mean)) = rows.pop_if(|(case, _)| case == MEAN) else { continue };
            rows.sort_by(|a, b| b.1.total_cmp(&a.1));
            writeln!(body, r#"<text x="{left}" y="{y}" font-weight="bold">{title}: {mean:.1}× ({MEAN})</text>"#)?;
            let top = y + 6.0;
            for (case, speedup) in rows {
                y += ROW;
                let (width, end) = (speedup * unit, left + speedup.max(1.0) * unit + 5.0);
                writeln!(body, r#"<text x="{}" y="{y}" text-anchor="end">{case}</text>"#, left - 6.0)?;
                writeln!(body, r#"<rect x="{left}" y="{}" width="{width:.1}" height="14" fill="{color}"/>"#, y - 11.0)?;
                writeln!(body, r#"<text x="{end:.1}" y="{y}">{speedup:.1}×</text>"#)?;
            }
            let (x, bottom) = (left + unit, y + 6.0);
            writeln!(body, r##"<path d="M{x:.1} {top}V{bottom}" stroke="#222" stroke-dasharray="3 2"/>"##)?;
            y += 2.0 * ROW;
        }
        height = height.max(y - ROW);
    }
    let width = 2.0 * COLUMN_WIDTH;
    let svg = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" font-family="sans-serif" font-size="13" fill="#222">
<rect width="{width}" height="{height}" rx="6" fill="#fff"/>
<text x="20" y="30" font-size="16">How many times as fast ferrogl is as Mesa llvmpipe (the dashed line)</text>
{body}</svg>
"##
    );
    let file = folder.join("speed.svg");
    fs::write(&file, svg)?;
    eprintln!("the chart is in {}", file.display());
    Ok(())
}
