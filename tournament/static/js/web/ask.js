// On bad wifi a request can hang for minutes, so give up and let the caller try again.
export function askLaptop(address, options) {
  const stop = new AbortController();
  setTimeout(() => stop.abort(), 5000);
  return fetch(address, { ...options, cache: "no-store", signal: stop.signal });
}
