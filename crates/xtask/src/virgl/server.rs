//! A `virgl_test_server` of our own, on llvmpipe, and the protocol of its socket.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::os::unix::net::UnixStream;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

const PATIENCE: Duration = Duration::from_secs(60);

/// The requests that the server takes.
#[derive(Clone, Copy)]
enum Request {
    CreateResource = 2,
    Read = 4,
    Write = 5,
    Submit = 6,
    CreateRenderer = 8,
    Capabilities = 9,
}

/// The kinds of resource.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    Buffer,
    D1,
    D2,
    D3,
    Cube,
    Rect,
    D1Array,
    D2Array,
    CubeArray,
}

/// A buffer or a texture to create.
#[derive(Clone, Copy)]
pub struct Resource {
    pub shape: Shape,
    pub format: u32,
    /// What it may be bound as.
    pub uses: u32,
    /// Its width, height, and depth or number of layers.
    pub size: [u32; 3],
    pub levels: u32,
    /// Zero unless it is multisampled.
    pub samples: u32,
}

/// One layer, face or plane of one level of a resource.
#[derive(Clone, Copy)]
pub struct Slice {
    pub resource: u32,
    pub level: u32,
    pub z: u32,
    /// In texels, or for a buffer in bytes.
    pub size: [u32; 2],
}

/// The client's end of the socket.
pub struct Connection(UnixStream);

/// Starts a server on a socket in a new folder, and stops it after `work`. It fails if the server logs a complaint.
pub fn with_server<T>(work: impl FnOnce(&mut Connection) -> Result<T>) -> Result<T> {
    let folder = tempfile::tempdir()?;
    let (socket, log) = (folder.path().join("socket"), folder.path().join("log"));
    let output = File::create(&log)?;
    let mut server = Command::new("virgl_test_server")
        .args(["--no-loop-or-fork", "--use-egl-surfaceless", &format!("--socket-path={}", socket.display())])
        .envs([("GALLIUM_DRIVER", "llvmpipe"), ("LIBGL_ALWAYS_SOFTWARE", "1"), ("MESA_SHADER_CACHE_DISABLE", "true")])
        .stdout(output.try_clone()?)
        .stderr(output)
        .spawn()
        .context("cannot run virgl_test_server: install the package virgl-server")?;
    let mut greeting = 0;
    let result = Connection::open(&socket).and_then(|mut connection| {
        greeting = fs::read(&log)?.len();
        work(&mut connection).map(|result| (result, connection))
    });
    // The log is read while the connection is open, since the server complains when a client leaves.
    let logged = fs::read(&log);
    server.kill()?;
    server.wait()?;
    let complaint = String::from_utf8_lossy(&logged?[greeting..]).into_owned();
    ensure!(complaint.is_empty(), "virglrenderer says: {complaint}");
    result.map(|(result, _)| result)
}

impl Connection {
    /// Waits until the renderer has started, and has said all that it says then.
    fn open(socket: &Path) -> Result<Self> {
        let start = Instant::now();
        let stream = loop {
            match UnixStream::connect(socket) {
                Ok(stream) => break stream,
                Err(error) if start.elapsed() > PATIENCE => {
                    return Err(error).context("virgl_test_server does not listen");
                }
                Err(_) => std::thread::sleep(Duration::from_millis(10)),
            }
        };
        stream.set_read_timeout(Some(PATIENCE))?;
        let mut connection = Self(stream);
        // This one request counts its length in bytes.
        connection.send(&[4, Request::CreateRenderer as u32, u32::from_le_bytes(*b"tgsi")])?;
        // The renderer learns its own limits only when it is asked for them. The answer's length counts one too many.
        connection.request(Request::Capabilities, &[])?;
        let length = connection.receive(8)?.as_chunks().0[0];
        connection.receive(u32::from_ne_bytes(length).saturating_sub(1) as usize)?;
        Ok(connection)
    }

    fn send(&mut self, words: &[u32]) -> Result<()> {
        Ok(self.0.write_all(&words.iter().flat_map(|word| word.to_ne_bytes()).collect::<Vec<_>>())?)
    }

    fn request(&mut self, request: Request, words: &[u32]) -> Result<()> {
        self.send(&[&[words.len() as u32, request as u32], words].concat())
    }

    /// Sends commands of the virgl protocol.
    pub fn submit(&mut self, commands: &[u32]) -> Result<()> {
        self.request(Request::Submit, commands)
    }

    pub fn create(&mut self, handle: u32, resource: Resource) -> Result<()> {
        let Resource { shape, format, uses, size: [width, height, third], levels, samples } = resource;
        let (depth, layers) = if shape == Shape::D3 { (third, 1) } else { (1, third) };
        self.request(
            Request::CreateResource,
            &[handle, shape as u32, format, uses, width, height, depth, layers, levels - 1, samples],
        )
    }

    fn receive(&mut self, length: usize) -> Result<Vec<u8>> {
        let mut bytes = vec![0; length];
        self.0.read_exact(&mut bytes).context("virglrenderer does not answer")?;
        Ok(bytes)
    }

    fn transfer(&mut self, request: Request, slice: Slice, bytes: u32) -> Result<()> {
        let Slice { resource, level, z, size: [width, height] } = slice;
        self.request(request, &[resource, level, bytes / height, bytes, 0, 0, z, width, height, 1, bytes])
    }

    pub fn write(&mut self, slice: Slice, words: &[u32]) -> Result<()> {
        self.transfer(Request::Write, slice, 4 * words.len() as u32)?;
        self.send(words)
    }

    pub fn read(&mut self, slice: Slice, bytes: u32) -> Result<Vec<u8>> {
        self.transfer(Request::Read, slice, bytes)?;
        self.receive(bytes as usize)
    }
}
