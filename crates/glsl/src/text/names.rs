//! Each spelling of a name or a number gets one small integer, so that later passes index where they would hash.

use std::collections::HashMap;
use std::ops::Index;
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Symbol(u32);

impl Symbol {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

pub struct Names {
    spellings: Vec<Arc<str>>,
    symbols: HashMap<Arc<str>, Symbol>,
}

impl Names {
    pub fn new() -> Names {
        const USUAL: usize = 56;
        Names { spellings: Vec::with_capacity(USUAL), symbols: HashMap::with_capacity(USUAL) }
    }

    pub fn intern(&mut self, text: &str) -> Symbol {
        self.find(text).unwrap_or_else(|| {
            let symbol = Symbol(self.spellings.len() as u32);
            let text = Arc::<str>::from(text);
            self.spellings.push(text.clone());
            self.symbols.insert(text, symbol);
            symbol
        })
    }

    pub fn find(&self, text: &str) -> Option<Symbol> {
        self.symbols.get(text).copied()
    }

    /// By the indices of their symbols.
    pub fn spellings(&self) -> &[Arc<str>] {
        &self.spellings
    }

    pub fn shared(&self, symbol: Symbol) -> Arc<str> {
        self.spellings[symbol.index()].clone()
    }
}

impl Index<Symbol> for Names {
    type Output = str;

    fn index(&self, symbol: Symbol) -> &str {
        &self.spellings[symbol.index()]
    }
}
