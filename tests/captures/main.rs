//! Captures as users store them, through the reader and through `convert`.

use std::io::{self, Cursor, Read};

use entrospec_core::bits::BitString;
use entrospec_core::capture::{Capture, Format, NarrowBytes, ReadOptions, WriteOptions};
use entrospec_core::count::parse_count;
use entrospec_core::source::SourceSpec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

mod convert;

const MIB: usize = 1 << 20;

fn random(bytes: usize) -> Vec<u8> {
    SourceSpec::sha256_ctr("captures", bytes as u64).open(8).unwrap().read_symbols(bytes).unwrap()
}

/// Options written as on the command line; `narrow` takes narrow bytes as symbols.
fn options(flags: &str) -> ReadOptions {
    let mut options = ReadOptions::default();
    for flag in flags.split("--").map(str::trim).filter(|flag| !flag.is_empty()) {
        match flag.split_once(' ').unwrap_or((flag, "")) {
            ("format", form) => options.format = Some(form.parse().unwrap()),
            ("bits", bits) => options.bits = Some(bits.parse().unwrap()),
            ("mask", mask) => options.mask = Some(parse_count(mask).unwrap()),
            ("bytes", bytes) => options.bytes = Some(parse_count(bytes).unwrap()),
            ("column", column) => options.column = Some(column.into()),
            ("lsb-first", _) => options.lsb_first = true,
            ("narrow", _) => options.narrow = NarrowBytes::Symbols,
            _ => panic!("no flag {flag}"),
        }
    }
    options
}

fn open(stored: impl AsRef<[u8]>, flags: &str) -> Result<Capture, String> {
    Capture::from_reader("in", Cursor::new(stored.as_ref().to_vec()), &options(flags))
        .map_err(|error| error.to_string())
}

#[track_caller]
fn bytes(stored: impl AsRef<[u8]>, flags: &str) -> Vec<u8> {
    let bits = open(stored, flags).unwrap().read_bits(usize::MAX).unwrap();
    assert_eq!(bits.len() % 8, 0);
    bits.to_bytes()
}

#[track_caller]
fn samples(stored: impl AsRef<[u8]>, flags: &str) -> Vec<u64> {
    open(stored, flags).unwrap().read_samples(usize::MAX).unwrap()
}

#[track_caller]
fn refused(stored: impl AsRef<[u8]>, flags: &str, causes: &[&str]) {
    let result = open(stored, flags).and_then(|capture| capture.finish().map_err(|error| error.to_string()));
    let message = result.unwrap_err();
    assert!(causes.iter().all(|cause| message.contains(cause)), "{message}");
}

fn joined(bytes: &[u8], each: impl Fn(u8) -> String) -> String {
    bytes.iter().map(|&byte| each(byte)).collect()
}

fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(order).collect()
}

#[test]
fn bits_and_hex_as_people_save_them_give_the_packed_bytes() {
    let data = random(300);
    let bits = joined(&data, |byte| format!("{byte:08b}"));
    let hex = joined(&data, |byte| format!("{byte:02x}"));
    let wrapped = |text: &str, width: usize, before: &str, after: &str| -> String {
        text.as_bytes().chunks(width).map(|line| format!("{before}{}{after}", line.escape_ascii())).collect()
    };
    let texts = [
        wrapped(&bits, 25, "   ", "\n"),
        wrapped(&bits, 1, "", "\r\n"),
        wrapped(&bits, 1, "\"", "\";"),
        wrapped(&bits, 8, "0b", ", "),
        format!("Ring oscillator, 25 °C\n\nbit\n{}\n\n", wrapped(&bits, 1, "", "\n")),
        format!("[{}]", wrapped(&bits, 1, "", ", ")),
        wrapped(&hex, 75, "", "\r"),
        wrapped(&hex.to_uppercase(), 2, "0X", ",\t"),
        wrapped(&hex, 2, "", ":"),
        wrapped(&hex, 16, "0x", "\n"),
        format!("# seed {}\ndata\n{}", &hex[..64], wrapped(&hex, 8, " ", "\n")),
        bits,
        hex,
    ];
    for text in texts {
        let marked = format!("\u{feff}{text}").into_bytes();
        for stored in
            [utf16(&text, u16::to_le_bytes), utf16(&text, u16::to_be_bytes), marked, text.clone().into()]
        {
            assert_eq!(bytes(stored, ""), data, "{text}");
        }
    }
}

#[test]
fn a_column_of_timer_deltas_gives_its_low_bytes() {
    let data = random(50);
    let delta = |byte: u8| u64::MAX - 255 + u64::from(byte);
    let tables = [
        ("n,delta\n", "7,{}\n"),
        ("Board 7 run\n\nn;Delta;volts\r\n", "7;{};1,5\r\n\r\n"),
        ("Samples,50,,\n,,,\nn,delta,,\n,ns,,\n", "7,{},,\n"),
        ("\"when, where\",\"delta\"\n", "\"May 1, lab\",\"{}\"\n"),
        ("# n delta\n", "   7   {}\n"),
        ("time\tdelta\tnote\n", "2024-05-01 10:00\t {} \tok, 5\" pipe\n"),
        ("sep=;\nn;delta\n", "7;{}.0\n"),
    ];
    for (header, row) in tables {
        let text = header.to_string() + &joined(&data, |byte| row.replace("{}", &delta(byte).to_string()));
        for flags in [
            "--column delta --mask 0xff",
            "--column 2 --mask 0xff --bits 64",
            "--column 2 --mask 255 --bits 8",
        ] {
            assert_eq!(bytes(&text, flags), data, "{text}");
        }
        refused(&text, "--format decimal --mask 0xff", &["several columns", "--column"]);
        refused(&text, "--column delta", &["never inferred"]);
        refused(&text, "--column jitter --bits 64", &["no column is named `jitter`"]);
    }
    assert_eq!(samples("v,note\n5,fine\n9,\n", "--format decimal --bits 4"), [5, 9]);
    assert_eq!(samples("Scope\nChannel 1\n5\n9\n", "--format decimal --bits 4"), [5, 9]);
    assert_eq!(samples("Channel 1\n5\n9\n", "--column Channel 1 --bits 4"), [5, 9]);
    assert_eq!(samples(",0\n0,5\n1,9\n", "--column 2 --bits 4"), [5, 9]);
    assert_eq!(samples("n,word\n0,a1\n1,ff\n", "--format hex --column word --bits 8"), [0xa1, 0xff]);
    assert_eq!(samples("x\n-1\n3\n-128\n", "--format decimal --mask 0xff"), [255, 3, 128]);
}

#[test]
fn lists_of_values_need_their_width() {
    assert_eq!(samples("5\n1000\n77\n", "--bits 10"), [5, 1000, 77]);
    assert_eq!(samples("[5, 1000, 77]", "--bits 10"), [5, 1000, 77]);
    assert_eq!(samples("5 1000\n77 2\n3", "--column all --bits 10"), [5, 1000, 77, 2, 3]);
    assert_eq!(samples(format!("ADC\n{}", "5\n1000\n".repeat(50)), "--bits 10"), [5, 1000].repeat(50));
    assert_eq!(samples("a\n1f3\n2b\n", "--bits 12"), [0xa, 0x1f3, 0x2b]);
    assert_eq!(samples("0abc\n0fff\n", "--bits 12"), [0xabc, 0xfff]);
    assert_eq!(samples("1abc\n2ff7\n", "--mask 0xf"), [0xc, 7]);
    refused("5\n1000\n77\n", "", &["never inferred", "--bits"]);
    refused("a\n1f3\n2b\n", "", &["never inferred", "--format hex"]);
    refused("12 34 56 78\n", "--bits 8", &["two forms", "--format hex", "--format decimal"]);
}

#[test]
fn dieharder_text_is_recognised_and_its_count_is_checked() {
    let text = "#=====\n# generator mt19937  seed = 1\n#=====\ntype: d\ncount: 2\nnumbit: 32\n4294967295\n        17\n";
    assert_eq!(samples(text, ""), [4_294_967_295, 17]);
    assert_eq!(samples(text, "--mask 0xf0"), [15, 1]);
    refused(text.replace("count: 2", "count: 3"), "", &["promises 3 values and there are 2"]);
    refused(text.replace("numbit: 32", "numbit: 31"), "", &["line 7", "does not fit 31 bits"]);
    refused(text.replace("type: d", "type: f"), "", &["type `f`"]);
}

#[test]
fn faults_in_text_are_named_and_never_skipped() {
    let decimal = "--format decimal --bits 16";
    refused("0101\n01x1\n0101\n0101\n", "--format bits", &["line 2, offset 7", "`x`"]);
    refused(
        format!("{}g{}\n{}", "a1".repeat(20), "b2".repeat(9), "c3".repeat(99)),
        "",
        &["line 1, offset 40"],
    );
    refused("01".repeat(300) + "a1", "", &["offset 600", "`a` strays", "--format hex"]);
    refused("-1 1 1 -1 1 -1 -1 1\n", "", &["`-`"]);
    refused("12x4\n5\n6\n", decimal, &["line 1", "`12x4`"]);
    refused("1\n2\nTotal\n", decimal, &["line 3", "`Total`"]);
    refused("1\n2\n1.000\n", decimal, &["line 3", "thousands"]);
    refused("1\n2\n1,234\n", decimal, &["line 3"]);
    refused("1\n2\n1.8E+19\n", decimal, &["exponent"]);
    for failed in ["NaN", "-inf", "n/a", "#DIV/0!", "１２"] {
        refused(format!("delta\n{failed}\n5\n6\n"), decimal, &["line 2", failed]);
    }
    refused("delta\nabout 4\n5\n6\n", "--column delta --bits 8", &["line 2", "`about 4`"]);
    refused("n,v\n1,lost\n2,5\n3,6\n", "--column 2 --bits 8", &["line 2", "`lost`"]);
    refused("n,v\n1,5\n2,6\nTotal,11\n", "--column v --bits 8", &["line 4", "sums up"]);
    refused("1\n-2\n", decimal, &["negative"]);
    refused("1\n65536\n", decimal, &["65536 does not fit 16 bits"]);
    refused("1\n18446744073709551616\n", "--format decimal --mask 1", &["below 2^64"]);
    refused("n,v\n1,5\n2,\n3,6\n", "--column v --bits 8", &["line 3", "nothing in column 2"]);
    refused("n,v\n1,5\n2,1,234\n3,6\n", "--column v --bits 16", &["line 3", "3 cells"]);
    refused("left,right\n0,1\n1,1\n0,0\n", "", &["several columns", "`left`"]);
    refused(format!("n,v\n1,5\n2,{}", " ".repeat(MIB)), "--column v --bits 8", &["at most 65536 bytes"]);
    refused("000000 de ad be ef\n000004 01 02 03 04\n", "--format hex --bits 24", &["several columns"]);
}

#[test]
fn a_damaged_first_row_is_not_taken_for_a_title() {
    let decimal = "--format decimal --bits 16";
    for error in ["#DIV/0!", "#N/A", "#NV", "#NOM?", "Err:502"] {
        for delimiter in [",", ";", "\t", "|", " "] {
            let table = format!("a,b\n{error},2\n3,4\n5,6\n").replace(',', delimiter);
            assert_eq!(samples(&table, "--column b --bits 8"), [2, 4, 6], "{table}");
            refused(&table, "--column 1 --bits 8", &["line 2", error]);
            refused(&table, "--column all --bits 8", &["line 2"]);
        }
    }
    for first in ["about 5", ">4095", "~5", "5 ticks", "np.int64(5)"] {
        refused(format!("{first}\n2\n3\n"), decimal, &["line 1", first, "start a title with #"]);
        refused(format!("delta\n{first}\n2\n3\n"), decimal, &["line 2", first]);
    }
    for title in ["Run 7", "# run 7", "run 7\n", "seed: 7", "adc0", "timer deltas, run 7", "#####"] {
        assert_eq!(samples(format!("{title}\n2\n3\n"), decimal), [2, 3], "{title}");
    }
    refused("O1101001\n01101001\n", "--format bits", &["line 1", "`O`"]);
    refused("a1b2c3dg\ndeadbeef\n", "--format hex", &["line 1", "`g`"]);
}

#[test]
fn a_mark_within_a_number_does_not_split_it() {
    for list in ["1,5;2,5\n", "1,234 2,345\n", "12,5\t7\n", "\"1,234\",\"2,345\"\n", "1'234,2'345\n"] {
        refused(list, "--column all --bits 16", &["line 1", "thousands separator"]);
        refused(list, "--format decimal --bits 16", &["line 1", "thousands separator"]);
    }
    for list in ["1,2,3,4", "[[1,2], [3,4]]", "\"1\",\"2\",\"3\",\"4\"", "['1', '2', '3', '4']"] {
        assert_eq!(samples(list, "--format decimal --bits 8"), [1, 2, 3, 4], "{list}");
    }
    refused("t,d\n0,5,100\n1,5,200\n", "--column 2 --bits 8", &["line 1", "names fewer cells"]);
}

#[test]
fn text_in_another_encoding_is_not_taken_for_narrow_samples() {
    let text = "0110100110010111\r\n".repeat(4);
    for flags in ["", "--narrow", "--format bits"] {
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            refused(&utf16(&text, order)[2..], flags, &["UTF-16 without a byte-order mark"]);
        }
        let utf32 =
            format!("\u{feff}{text}").chars().flat_map(|c| u32::from(c).to_le_bytes()).collect::<Vec<_>>();
        refused(utf32, flags, &["UTF-32"]);
    }
    assert_eq!(samples(&utf16("0110100110", u16::to_le_bytes)[2..], "--format u16le")[..2], [48, 49]);
    let western =
        b"Z\xe4hler;Notiz\n".iter().chain(&b"17;schr\xe4g gemessen\n".repeat(9)).copied().collect::<Vec<_>>();
    refused(&western, "--narrow", &["this is text"]);
    assert_eq!(samples(&western, "--column 1 --bits 8"), [17; 9]);
}

#[test]
fn other_text_and_archives_are_not_taken_for_packed_bits() {
    for text in [
        "q83vEjRWeJq83vASNFZ4mg==\nZm9vYmFyYmF6cXV4\n",
        "It was a dark and stormy night.",
        "Случайные числа\n",
    ] {
        refused(text, "--narrow", &["this is text", "--format packed"]);
        assert_eq!(bytes(text, "--format packed"), text.as_bytes());
    }
    refused([b"\x1f\x8b\x08", &random(99)[..]].concat(), "", &["gzip"]);
    refused("", "", &["in: the capture is empty"]);
    refused("", "--format packed", &["empty"]);
    refused("\u{feff} \r\n", "", &["empty"]);
}

#[test]
fn the_first_mebibyte_decides_and_a_later_misfit_has_its_offset() {
    refused("01".repeat(MIB / 2) + "012", "", &["offset 1048578", "`2` is not 0 or 1"]);
    refused("ab\n".repeat(MIB / 2) + "c\nde\n", "", &["line 524290", "2 digits each"]);
    refused([[0, 1].repeat(MIB), vec![2]].concat(), "--narrow", &["offset 2097152", "does not fit 1 bit"]);
    refused(b"0101010101\n0101\x000101010101\n", "--narrow", &["offset 15"]);
}

#[test]
fn narrow_bytes_are_ambiguous_unless_constant() {
    let nibbles: Vec<u8> = random(4000).iter().map(|byte| byte & 15).collect();
    let glitched = [&nibbles[..], &[0xff]].concat();
    refused(&nibbles, "", &["never", "--format symbols --bits 4", "--format packed"]);
    refused(&nibbles, "--bits 4", &["--format symbols"]);
    refused(&glitched, "", &["almost never", "--bits 4"]);
    refused(&glitched, "--narrow --bits 4", &["offset 4000", "255 does not fit 4 bits"]);
    for flags in ["--narrow", "--format symbols", "--format symbols --bits 4", "--mask 0x0f"] {
        let mut capture = open(&nibbles, flags).unwrap();
        assert_eq!((capture.sample_bits(), capture.read_symbols(usize::MAX).unwrap()), (4, nibbles.clone()));
    }
    for byte in (0..=255).filter(|byte| !matches!(byte, b'0' | b'1' | b'a'..=b'f' | b'A'..=b'F')) {
        assert_eq!(bytes([byte; 100], "--bits 1"), [byte; 100]);
    }
    let hex = joined(&nibbles, |nibble| format!("{nibble:02x} "));
    refused(&hex, "--bits 4", &["--column all", "--bits 8"]);
    assert_eq!(samples(&hex, "--bits 4 --narrow"), samples(&nibbles, "--narrow"));
    assert_eq!(samples(&hex, "--format hex --bits 4 --column all"), samples(&nibbles, "--narrow"));
    // Packed bits with 1 in 512 set use the high bit as much as any other.
    let sparse: Vec<u8> =
        random(90_000).chunks(9).map(|nine| nine.iter().fold(0xff, |all, byte| all & byte)).collect();
    assert_eq!(bytes(&sparse, "--narrow --bits 1"), sparse);
}

#[test]
fn tiny_random_files_are_packed() {
    for length in [8, 12, 20, 40] {
        for tiny in random(length * 500).chunks(length) {
            assert_eq!(bytes(tiny, ""), tiny);
        }
    }
    let like_utf16 = [&[0xff, 0xfe], &random(999)[..]].concat();
    assert_eq!(bytes(&like_utf16, ""), like_utf16);
}

#[test]
fn words_masks_and_bit_order() {
    let stored = [0x81, 0x02, 0xf3, 0x04, 0x05, 0x06, 0x07, 0x08];
    assert_eq!(samples(stored, "--format u16le"), [0x0281, 0x04f3, 0x0605, 0x0807]);
    assert_eq!(samples(stored, "--format u16le --bits 12"), [0x281, 0x4f3, 0x605, 0x807]);
    assert_eq!(samples(stored, "--format u32be"), [0x8102_f304, 0x0506_0708]);
    assert_eq!(samples(stored, "--format u32le --bits 64"), [0x04f3_0281_0807_0605]);
    assert_eq!(samples(stored, "--format u64le --mask 0xf000ff"), [0xf81]);
    assert_eq!(samples(stored, "--format packed --bits 32 --mask 0xff00"), [0xf3, 0x07]);
    assert_eq!(samples(stored, "--format packed --bits 4 --mask 0x0f"), [1, 2, 3, 4, 5, 6, 7, 8]);
    assert_eq!(samples(stored, "--format u32be --mask 0xf --lsb-first"), [0b0010, 0b0001]);
    assert_eq!(bytes(stored, "--format packed --lsb-first --bytes 3"), [0x81, 0x40, 0xcf]);
    assert_eq!(bytes("8102f3", "--lsb-first"), [0x81, 0x40, 0xcf]);
    assert_eq!(samples(stored, "--format symbols --mask 0xf0"), [8, 0, 15, 0, 0, 0, 0, 0]);
    refused(stored, "--format u16be --bits 12", &["offset 0", "does not fit 12 bits"]);
    refused(&stored[..7], "--format u32le", &["offset 4", "inside a word"]);
    refused(stored, "--format u16le --mask 0x10000", &["does not fit"]);
    refused(stored, "--format packed --bits 24 --mask 1", &["last 16 bits"]);
    refused(stored, "--format symbols --bits 9", &["more than the 8 bits"]);
    refused(stored, "--mask 0", &["keeps no bits"]);
}

#[test]
fn finishing_covers_the_whole_file_and_says_how_it_was_read() {
    let mut capture = open("abc", "").unwrap();
    assert_eq!(capture.skip_bits(5).unwrap(), 5);
    let info = capture.finish().unwrap();
    // FIPS 180-4's first example.
    assert_eq!(info.sha256.unwrap(), "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
    assert_eq!((info.bits, info.read_as.as_str()), (12, "hex text (recognised); most significant bit first"));
    assert_eq!(
        open("Run 3\nn,v\n1,5\n", "--format decimal --column v --mask 3").unwrap().read_as(),
        "decimal text (as given); column 2 (`v`); the 2 bits of each value under the mask 0x3; \
         2 lines of title or header skipped, down to `n,v`"
    );
}

#[test]
fn lengths_pass_32_bits() {
    let mut capture = Capture::from_packed("zeros", io::repeat(0), (1 << 32) + 70, 1);
    assert_eq!(capture.skip_bits((1 << 32) + 3).unwrap(), (1 << 32) + 3);
    assert_eq!(capture.read_bits(100).unwrap().len(), 67);
}

/// Hands out its bytes in pieces of the given sizes, as a pipe may.
struct Trickle(Cursor<Vec<u8>>, std::iter::Cycle<std::vec::IntoIter<usize>>);

impl Read for Trickle {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let size = self.1.next().unwrap().min(buffer.len());
        self.0.read(&mut buffer[..size])
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 150, failure_persistence: None, ..Default::default() })]

    #[test]
    fn every_form_gives_the_same_bits_for_any_chunks_and_read_sizes(
        form in 0..Format::ALL.len(),
        width in 1..=64u32,
        units in 1..400usize,
        decorated: bool,
        chunks in prop::collection::vec(1..40usize, 1..8),
        reads in prop::collection::vec(1..700usize, 1..8),
    ) {
        let format = Format::ALL[form].0;
        let widest = match format {
            Format::Symbols => 8,
            Format::U16le | Format::U16be => 16,
            Format::U32le | Format::U32be | Format::Dieharder => 32,
            _ => 64,
        };
        let width = 1 + (width - 1) % widest;
        let expected = BitString::from_bytes(&random(units * width as usize));
        let value_bits = (!matches!(format, Format::Packed | Format::Bits | Format::Hex)).then_some(width);
        let mut stored = Vec::new();
        let options_out = WriteOptions { format, value_bits, drop_tail: false };
        let written = Capture::from_bits("in", &expected, width).write(&options_out, &mut stored).unwrap();
        if format.is_text() {
            let mut text = String::from_utf8(stored).unwrap();
            if decorated && format == Format::Hex {
                let spelled = |byte: u8| match (units % 2, byte % 16) {
                    (0, _) => format!("0x{byte:02X},\r\n"),
                    (_, 0) => format!("{byte:02x} \n"),
                    _ => format!("{byte:02x}\n"),
                };
                text = joined(&expected.to_bytes(), spelled);
            } else if decorated && format == Format::Bits {
                text = expected.iter().map(|bit| if bit { "1\n" } else { "0\r\n" }).collect();
            }
            // The first MiB is read whole, so blank lines push most of the data past it.
            let cut = text.match_indices('\n').nth(3).map_or(text.len(), |(at, _)| at + 1);
            text.insert_str(cut, &format!("{:1023}\n", "").repeat(if decorated { 1024 } else { 1 }));
            stored = text.into();
        }
        let reader = Trickle(Cursor::new(stored), chunks.into_iter().cycle());
        let mut capture = Capture::from_reader("in", reader, &options(&written.flags)).unwrap();
        for size in reads.into_iter().cycle() {
            let start = capture.position() as usize;
            let end = (start + size).min(expected.len());
            if size % 5 == 0 {
                prop_assert_eq!(capture.skip_bits(size as u64).unwrap(), (end - start) as u64);
            } else {
                prop_assert_eq!(capture.read_bits(size).unwrap(), expected.slice(start..end));
            }
            if start == end {
                break;
            }
        }
        prop_assert_eq!(capture.finish().unwrap().bits, expected.len() as u64);
    }

    #[test]
    fn no_text_makes_the_reader_panic(
        text in "(type: d\n|count: 2\n|numbit: 8\n|0x|0b|[01]{1,9}|[0-9a-f]|[-.#\"',;\t \r\n\n\n]|word|é){0,30}",
        flags in prop::sample::select(vec![
            "", "--bits 8", "--format hex", "--format bits", "--mask 3", "--format decimal --bits 64",
            "--column 2 --mask 1", "--column word --bits 64", "--column all --bits 64", "--format dieharder",
        ]),
    ) {
        if let Ok(Ok(info)) = open(&text, flags).map(Capture::finish) {
            prop_assert!(info.bits > 0, "an empty capture was accepted");
        }
    }
}
