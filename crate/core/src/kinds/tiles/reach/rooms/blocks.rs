//! A part with one empty cell: each biconnected block, less its cell nearest the root, is a room.

use super::{NONE, Part, RoomKind, Rooms};

#[derive(Clone, Copy, Default)]
struct Block {
    tiles: u32,
    loops: u32,
}

impl Rooms {
    pub(super) fn split_into_blocks(&mut self, part: &Part) {
        // All the bridges count as block 0.
        let mut blocks = vec![Block::default()];
        self.room_of_node.resize(part.nodes().end, NONE);
        let (forest, block_of_node) = (&self.forest, &mut self.room_of_node[..]);
        // Most nodes are in the block of the one before, which is therefore kept at hand.
        let (mut block, mut size) = (0, Block::default());
        for node in part.nodes().skip(1) {
            let parent = forest.parent(node);
            if forest.opens_block(node) || parent + 1 != node {
                blocks[block] = size;
                block = if forest.is_bridge(node) {
                    0
                } else if forest.opens_block(node) {
                    blocks.push(Block::default());
                    blocks.len() - 1
                } else {
                    block_of_node[parent] as usize
                };
                size = blocks[block];
            }
            size = Block { tiles: size.tiles + 1, loops: size.loops + forest.back_edges(node) as u32 };
            block_of_node[node] = block as u32;
        }
        blocks[block] = size;
        let add = |block: Block| {
            let kind = match block.loops {
                0 => RoomKind::Trapped,
                1 => RoomKind::Ring,
                _ => RoomKind::Even,
            };
            self.add_room(kind, block.tiles as usize)
        };
        let room_of_block: Vec<u32> = blocks.into_iter().map(add).collect();
        for room in &mut self.room_of_node[part.nodes()][1..] {
            *room = room_of_block[*room as usize];
        }
    }
}
