//! A part with one empty cell: each biconnected component, less its cell nearest the root, is a room.

use super::{NONE, Part, RoomKind, Rooms};

#[derive(Clone, Copy, Default)]
struct Component {
    tiles: u32,
    loops: u32,
}

impl Rooms {
    pub(super) fn split_biconnected(&mut self, part: &Part) {
        // All the bridges count as component 0.
        let mut components = vec![Component::default()];
        self.room_of_node.resize(part.nodes().end, NONE);
        let (forest, component_of_node) = (&self.forest, &mut self.room_of_node[..]);
        // Most nodes share a component with the node before, so that component's size is kept in a local for speed.
        let (mut component, mut size) = (0, Component::default());
        for node in part.nodes().skip(1) {
            let parent = forest.parent(node);
            if forest.opens_component(node) || parent + 1 != node {
                components[component] = size;
                component = if forest.is_bridge(node) {
                    0
                } else if forest.opens_component(node) {
                    components.push(Component::default());
                    components.len() - 1
                } else {
                    component_of_node[parent] as usize
                };
                size = components[component];
            }
            size = Component { tiles: size.tiles + 1, loops: size.loops + forest.back_edges(node) as u32 };
            component_of_node[node] = component as u32;
        }
        components[component] = size;
        let add = |component: Component| {
            let kind = match component.loops {
                0 => RoomKind::Trapped,
                1 => RoomKind::Ring,
                _ if self.floor.is_bipartite() => RoomKind::Even,
                _ => RoomKind::Any,
            };
            self.add_room(kind, component.tiles as usize)
        };
        let room_of_component: Vec<u32> = components.into_iter().map(add).collect();
        for room in &mut self.room_of_node[part.nodes()][1..] {
            *room = room_of_component[*room as usize];
        }
    }
}
