const NAMED =
  /; wv\)|FBAN|FBAV|FB_IAB|Instagram|Telegram|Viber|WhatsApp|VKAndroidApp|OkApp|MicroMessenger|Snapchat|musical_ly|\b(Line|GSA)\//;

/**
 * Whether this looks like the browser inside a messenger or another app. On an iPhone those leave
 * out "Safari", as does the club itself once it is installed.
 */
export function isInsideAnApp(agent: string, isInstalled: boolean): boolean {
  const isBare = /iPhone|iPad/.test(agent) && !agent.includes("Safari/");
  return !isInstalled && (isBare || NAMED.test(agent));
}
