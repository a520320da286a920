//! A value change dump (IEEE 1364), at a nominal 100 MHz.

use std::io::{self, Write};

use vcd::{IdCode, TimescaleUnit, Writer};

use crate::Port;

const HALF_PERIOD_NS: u64 = 5;

struct Wire {
    port: Port,
    code: IdCode,
    shown: Option<u64>,
}

pub struct Wave<W: Write> {
    writer: Writer<W>,
    clock: IdCode,
    inputs: Vec<Wire>,
    registers: Vec<Wire>,
    now: u64,
}

impl<W: Write> Wave<W> {
    pub fn new(out: W, module: &str, inputs: &[Port], registers: &[Port]) -> io::Result<Self> {
        let mut writer = Writer::new(out);
        writer.timescale(1, TimescaleUnit::NS)?;
        writer.add_module(module)?;
        let clock = writer.add_wire(1, "clk")?;
        let mut declare = |ports: &[Port]| -> io::Result<Vec<Wire>> {
            let wire = |port: &Port| {
                Ok(Wire { port: port.clone(), code: writer.add_wire(port.bits, &port.name)?, shown: None })
            };
            ports.iter().map(wire).collect()
        };
        let (inputs, registers) = (declare(inputs)?, declare(registers)?);
        writer.upscope()?;
        writer.enddefinitions()?;
        Ok(Self { writer, clock, inputs, registers, now: 0 })
    }

    /// Inputs change on the falling edge, and registers on the rising one.
    pub fn period(&mut self, inputs: &[u64], registers: &[u64]) -> io::Result<()> {
        for (level, wires, values) in
            [(false, &mut self.inputs, inputs), (true, &mut self.registers, registers)]
        {
            self.writer.timestamp(self.now)?;
            self.writer.change_scalar(self.clock, level)?;
            for (wire, &value) in wires.iter_mut().zip(values) {
                let value = wire.port.carry(value);
                if wire.shown.replace(value) == Some(value) {
                    continue;
                }
                if wire.port.bits == 1 {
                    self.writer.change_scalar(wire.code, value == 1)?;
                } else {
                    // A reader extends a vector with zeros. The library would format each bit by itself.
                    writeln!(self.writer.writer(), "b{value:b} {}", wire.code)?;
                }
            }
            self.now += HALF_PERIOD_NS;
        }
        Ok(())
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.writer.timestamp(self.now)?;
        self.writer.change_scalar(self.clock, false)
    }
}
