//! The JNI boundary, and the only `unsafe` code in mutcrap.
//!
//! The functions are `extern "C"` because cbindgen skips `extern "system"`; the two agree on 64-bit targets.
#![allow(unsafe_code)]

use std::{any::Any, sync::Once};

use jni::{
    Env, EnvUnowned,
    errors::ErrorPolicy,
    jni_str,
    objects::{JByteArray, JClass},
    strings::JNIString,
    sys::{jbyteArray, jlong},
};

use crate::{
    array::ArrayReader,
    operations::{self, Failure, Run},
    wire,
};

/// Throws a Java exception for every error and panic.
struct Throw;

impl<T: Default> ErrorPolicy<T, Failure> for Throw {
    type Captures<'local: 'call, 'call> = ();

    fn on_error<'local: 'call, 'call>(env: &mut Env<'local>, (): &mut (), failure: Failure) -> jni::errors::Result<T> {
        let class = match failure {
            Failure::Engine(_) => jni_str!("dev/mutcrap/shim/bridge/RefusedException"),
            _ => jni_str!("java/lang/IllegalStateException"),
        };
        if !env.exception_check() {
            // This returns an error to say that an exception is now pending.
            let _ = env.throw_new(class, JNIString::new(failure.to_string()));
        }
        Ok(T::default())
    }

    fn on_panic<'local: 'call, 'call>(
        env: &mut Env<'local>,
        captures: &mut (),
        payload: Box<dyn Any + Send>,
    ) -> jni::errors::Result<T> {
        let message =
            payload.downcast_ref::<String>().map(String::as_str).or_else(|| payload.downcast_ref::<&str>().copied());
        Self::on_error(env, captures, Failure::Panic(message.unwrap_or("no message").to_owned()))
    }
}

fn guarded<'local, T: Default>(
    env: &mut EnvUnowned<'local>,
    body: impl FnOnce(&mut Env<'local>) -> Result<T, Failure>,
) -> T {
    // The exception carries a panic's message, so the default hook need not print it too.
    static QUIET: Once = Once::new();
    QUIET.call_once(|| std::panic::set_hook(Box::new(|_| {})));
    env.with_env(body).resolve::<Throw>()
}

/// # Safety
/// `handle` is 0, or came from `open` and has not been given to `close`. `NativeRun` sees to that.
unsafe fn run<'a>(handle: jlong) -> Result<&'a Run, Failure> {
    // SAFETY: the caller's promise.
    unsafe { (handle as *const Run).as_ref() }.ok_or(Failure::Spent)
}

#[unsafe(no_mangle)]
pub extern "C" fn Java_dev_mutcrap_shim_bridge_Native_version<'local>(
    mut env: EnvUnowned<'local>,
    _: JClass<'local>,
) -> jbyteArray {
    guarded(&mut env, |env| Ok(env.byte_array_from_slice(&wire::encode(&mutcrap_rules::VERSION)?)?)).into_raw()
}

#[unsafe(no_mangle)]
pub extern "C" fn Java_dev_mutcrap_shim_bridge_Native_open<'local>(
    mut env: EnvUnowned<'local>,
    _: JClass<'local>,
    message: JByteArray<'local>,
) -> jlong {
    guarded(&mut env, |env| Ok(Box::into_raw(Box::new(Run::open(&env.convert_byte_array(message)?)?)) as jlong))
}

/// # Safety
/// As for [`run`].
#[unsafe(no_mangle)]
pub unsafe extern "C" fn Java_dev_mutcrap_shim_bridge_Native_addMethods<'local>(
    mut env: EnvUnowned<'local>,
    _: JClass<'local>,
    handle: jlong,
    message: JByteArray<'local>,
) {
    guarded(&mut env, |env| unsafe { run(handle) }?.add_methods(&env.convert_byte_array(message)?));
}

/// # Safety
/// As for [`run`].
#[unsafe(no_mangle)]
pub unsafe extern "C" fn Java_dev_mutcrap_shim_bridge_Native_addBlock<'local>(
    mut env: EnvUnowned<'local>,
    _: JClass<'local>,
    handle: jlong,
    message: JByteArray<'local>,
) {
    guarded(&mut env, |env| unsafe { run(handle) }?.add_block(&env.convert_byte_array(message)?));
}

/// # Safety
/// As for [`run`].
#[unsafe(no_mangle)]
pub unsafe extern "C" fn Java_dev_mutcrap_shim_bridge_Native_ask<'local>(
    mut env: EnvUnowned<'local>,
    _: JClass<'local>,
    handle: jlong,
    message: JByteArray<'local>,
) -> jbyteArray {
    let answer = guarded(&mut env, |env| {
        let size = message.len(env)?;
        let answer = unsafe { run(handle) }?.ask(ArrayReader::new(env, &message, size), size)?;
        Ok(env.byte_array_from_slice(&answer)?)
    });
    answer.into_raw()
}

/// # Safety
/// As for [`run`].
#[unsafe(no_mangle)]
pub unsafe extern "C" fn Java_dev_mutcrap_shim_bridge_Native_finish<'local>(
    mut env: EnvUnowned<'local>,
    _: JClass<'local>,
    handle: jlong,
    message: JByteArray<'local>,
) {
    guarded(&mut env, |env| unsafe { run(handle) }?.finish(&env.convert_byte_array(message)?));
}

/// # Safety
/// `handle` came from `open`, and no call uses it now or later.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn Java_dev_mutcrap_shim_bridge_Native_close<'local>(
    mut env: EnvUnowned<'local>,
    _: JClass<'local>,
    handle: jlong,
) {
    guarded(&mut env, |_| {
        // SAFETY: the caller's promise.
        drop(unsafe { Box::from_raw(handle as *mut Run) });
        Ok(())
    });
}

#[unsafe(no_mangle)]
pub extern "C" fn Java_dev_mutcrap_shim_bridge_Native_join<'local>(
    mut env: EnvUnowned<'local>,
    _: JClass<'local>,
    message: JByteArray<'local>,
) -> jbyteArray {
    let answer = guarded(&mut env, |env| {
        let answer = operations::join(&env.convert_byte_array(message)?)?;
        Ok(env.byte_array_from_slice(&answer)?)
    });
    answer.into_raw()
}
