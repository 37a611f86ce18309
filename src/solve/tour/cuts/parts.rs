//! The rules that a half cut can be made of, and how a fractional tour stands to each.

use super::cut::{Cut, OUTSIDE};
use crate::solve::tour::link::UsedLink;

/// A rule with more slack than this would lose too much.
const MAX_SLACK: f64 = 0.4;

pub(super) enum PartKind<'a> {
    /// Each of these points has two links.
    Points(Vec<usize>),
    Cut(&'a Cut),
}

pub(super) struct Part<'a> {
    pub kind: PartKind<'a>,
    /// The indices of the used links whose coefficient is odd.
    pub odd_links: Vec<usize>,
    /// What the fractional tour falls short of the limit by.
    pub slack: f64,
}

impl<'a> Part<'a> {
    /// A cut as a part, if the used links nearly meet its limit.
    pub fn of_cut(cut: &'a Cut, used: &[UsedLink]) -> Option<Self> {
        let mut odd_links = Vec::new();
        let mut slack = f64::from(cut.limit);
        for (index, UsedLink { link, weight }) in used.iter().enumerate() {
            if cut.class_of(link.low) == OUTSIDE {
                continue;
            }
            let coefficient = cut.coefficient(*link);
            slack -= f64::from(coefficient) * weight;
            if coefficient % 2 == 1 {
                odd_links.push(index);
            }
        }
        (slack < MAX_SLACK).then_some(Self {
            kind: PartKind::Cut(cut),
            odd_links,
            slack,
        })
    }

    /// A part for each point that has a partly used link. It takes in the paths of wholly used
    /// links that lead from there, as a cut that splits such a path is weaker.
    pub fn of_points(points: usize, used: &[UsedLink]) -> Vec<Self> {
        let mut linked = vec![Vec::new(); points];
        let mut groups = Vec::new();
        let mut group_of_point = vec![None; points];
        for used_link in used {
            let [low, high] = used_link.link.ends();
            for (end, other_end) in [(low, high), (high, low)] {
                if used_link.is_whole() {
                    linked[end].push(other_end);
                } else if group_of_point[end].is_none() {
                    group_of_point[end] = Some(groups.len());
                    groups.push(vec![end]);
                }
            }
        }
        for (index, group) in groups.iter_mut().enumerate() {
            let mut here = group[0];
            while let Some(&next) = linked[here]
                .iter()
                .find(|&&next| group_of_point[next].is_none())
            {
                group_of_point[next] = Some(index);
                group.push(next);
                here = next;
            }
        }

        let mut parts: Vec<Self> = groups.into_iter().map(Self::of_group).collect();
        for (index, used_link) in used.iter().enumerate() {
            let ends = used_link.link.ends().map(|end| group_of_point[end]);
            if ends[0] != ends[1] {
                for group in ends.into_iter().flatten() {
                    parts[group].odd_links.push(index);
                }
            }
        }
        parts
    }

    fn of_group(group: Vec<usize>) -> Self {
        Self {
            kind: PartKind::Points(group),
            odd_links: Vec::new(),
            slack: 0.0,
        }
    }

    pub fn has_odd_limit(&self) -> bool {
        match self.kind {
            PartKind::Points(_) => false,
            PartKind::Cut(cut) => cut.limit % 2 == 1,
        }
    }
}
