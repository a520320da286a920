//! What a newcomer meets: the manual, the help texts, the files for their shell, and the library.

mod commands;
mod help;
mod library;
mod pages;
mod reference;
mod shell;
mod unpack;
