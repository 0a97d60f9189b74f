//! Finds the nodes that matter. A construct that holds none is dropped whole, with its conditions.

use super::{Graph, Memory, Node};
use crate::ir::Operand;

/// For each node, whether an output, a discard or an emitted primitive depends on it.
pub fn needed_nodes(graph: &Graph) -> Vec<bool> {
    // The construct that each node needs: the one around it, or the one whose exits it joins.
    let mut owners = Vec::with_capacity(graph.nodes.len());
    let mut open = Vec::new();
    let mut waiting = Vec::new();
    let mut writes = std::collections::HashMap::<Memory, Vec<usize>>::new();
    for (at, node) in graph.nodes.iter().enumerate() {
        owners.push(open.last().copied());
        match *node {
            Node::Begin(construct) => open.push(construct),
            Node::End => drop(open.pop()),
            Node::Write { memory, .. } => writes.entry(memory).or_default().push(at),
            Node::Discard | Node::Outputs { .. } | Node::EndPrimitive => waiting.push(at),
            _ => {}
        }
    }
    for (index, construct) in graph.constructs.iter().enumerate() {
        owners[construct.joined.clone()].fill(Some(index));
    }

    let mut needed = vec![false; graph.nodes.len()];
    while let Some(at) = waiting.pop() {
        if std::mem::replace(&mut needed[at], true) {
            continue;
        }
        graph.nodes[at].for_each_operand(|operand| waiting.extend(Operand::result(operand)));
        waiting.extend(owners[at].map(|owner| graph.constructs[owner].begin));
        match graph.nodes[at] {
            Node::Begin(construct) => {
                let construct = &graph.constructs[construct];
                waiting.extend(construct.exits.iter().chain([&construct.end]));
            }
            Node::Read(memory, _) => waiting.extend(writes.remove(&memory).unwrap_or_default()),
            _ => {}
        }
    }
    needed
}
