// From 1.19 on a player's line comes in parts, which the client puts together.
import type { ChatFormat, PlayerChat } from '../../era.js';
import type { ChatType, ClientboundPacket } from './packets.js';

export function playerChatIn({ name, data }: ClientboundPacket): PlayerChat | undefined {
  if (name === 'profileless_chat') {
    return { format: formatOf(data.type), parts: { content: data.message, sender: data.name, target: data.target } };
  }
  if (name !== 'player_chat') return undefined;
  const signed = data.signedChatContent ?? data.formattedMessage ?? JSON.stringify({ text: data.plainMessage });
  const parts = {
    content: data.unsignedChatContent ?? signed,
    sender: data.networkName ?? data.senderName,
    target: data.networkTargetName,
    team_name: data.senderTeam,
  };
  return { format: formatOf(data.type), parts };
}

function formatOf(type: ChatType): number | ChatFormat {
  if (typeof type === 'number') return type;
  if ('chatType' in type) return type.chatType;
  const { translationKey, parameters } = type.data.chat;
  return { formatString: translationKey, parameters };
}
